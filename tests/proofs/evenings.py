"""Simulates evenings with the real rules, to see whom the points crown.

`python -m tests.proofs.evenings` prints the figures in docs/rules.md, which states the model.
"""

from functools import cache
from random import Random
from statistics import mean

from games.fam import moves as fam_moves
from games.fam import rules as fam
from games.fam import state as fam_state
from games.fam.rules import guessing
from games.fam.rules import scoring as fam_scoring
from games.undercover import moves, rules, state
from games.undercover.rules import deal, scoring
from rooms.contract.table import Scene, Table, Viewer
from rooms.state.standings import standings

SPOTS_AN_UNDERCOVER = 0.3
GUESSES_THE_WORD = 0.25
KNOWS_AN_IDENTITY = 0.2
HOST = Viewer(is_host=True)
PAIR = state.Pair(state.Word("Kettle"), state.Word("Teapot"))
SIZES = range(4, 16)
EVENINGS = {
    "FAM": ("fam",),
    "Undercover on phones": ("on_phones",),
    "Undercover, pointing": ("point",),
    "FAM and Undercover in turn": ("fam", "on_phones"),
}


def player(seat):
    return Viewer(seat, frozenset([seat]))


def play_fam(seats, scene):
    rng = scene.rng
    game = guessing.start(
        fam_state.Cast(fam_state.Timer(automatic=False), dict.fromkeys(seats, ""), {}), None, scene
    )
    while isinstance(game, fam_state.Play):
        if isinstance(game.turn, fam_state.Gathering):
            game = fam.play(game, fam_moves.SkipGather(), HOST, scene)
        rivals = game.rivals_of(game.turn.guesser)
        right = rng.random() < KNOWS_AN_IDENTITY or rng.random() < 1 / len(rivals)
        game = fam.play(game, fam_moves.Ask(rng.choice(rivals)), HOST, scene)
        game = fam.play(game, fam_moves.Answer(right), HOST, scene)
    return fam_scoring.points(game)


def ballots(ballot, rng):
    story, votes = ballot.story, {}
    for voter in rng.sample(story.living, len(story.living)):
        suspects = [seat for seat in ballot.suspects if seat != voter]
        if not story.is_undercover(voter) and rng.random() < SPOTS_AN_UNDERCOVER:
            suspects = [seat for seat in suspects if story.is_undercover(seat)] or suspects
        votes[voter] = rng.choice(suspects)
    return votes


def undercover_taps(game, rng):
    match game:
        case state.Peeking():
            return [(HOST, moves.StartAnyway())]
        case state.Clues():
            return [(HOST, moves.CallVote())]
        case state.Voting():
            return [(player(by), moves.Vote(of)) for by, of in ballots(game, rng).items()]
        case state.Pointing():
            most = state.Voting(game.story, game.tied, ballots(game, rng)).leaders
            return [(HOST, moves.Tie(most) if most[1:] else moves.VoteOut(most[0]))]
        case state.Tally():
            return [(HOST, moves.VoteAgain() if game.out is None else moves.VoteOut(game.out))]
        case state.LastGuess():
            guess = moves.TypeGuess("Kettle" if rng.random() < GUESSES_THE_WORD else "Toaster")
            return [(player(game.guesser), move) for move in (guess, moves.ConfirmGuess())]


def play_undercover(seats, way, scene):
    game = deal.deal(PAIR, moves.SetUp(way=way), Table(seats, False), scene.rng)
    while not isinstance(game, state.Finished):
        if isinstance(game, state.Signal):
            game = rules.expire(game, scene)
        for by, move in undercover_taps(game, scene.rng):
            game = rules.play(game, move, by, scene)
    return scoring.points(game)


@cache
def results(kind, size, games):
    seats = tuple(range(1, size + 1))
    scene = Scene(0.0, Random(f"{kind} {size}"), frozenset(seats))
    if kind == "fam":
        return [play_fam(seats, scene) for _ in range(games)]
    return [play_undercover(seats, state.Way(kind), scene) for _ in range(games)]


def evenings(kinds, length, size, games):
    """Yields evenings drawn from `games` games of each kind. Players are alike, so seats swap."""
    rng = Random(f"{kinds} {length} {size}")
    for _ in range(games * 2):
        played = (rng.choice(results(kinds[n % len(kinds)], size, games)) for n in range(length))
        yield [dict(enumerate(rng.sample(list(game.values()), size))) for game in played]


def sizes(kinds):
    return [size for size in SIZES if size >= 6 or "fam" not in kinds]


def ties_for_first(kinds, length, size, games):
    return mean(standings(each)[1].place == 1 for each in evenings(kinds, length, size, games))


def share_from_fam(size, games):
    """How much of the champion's lead over the average comes from FAM, in two games of each."""
    leads = [0, 0]
    for evening in evenings(("fam", "on_phones"), 4, size, games):
        champion = standings(evening)[0].seat
        for number, game in enumerate(evening):
            leads[number % 2] += game[champion] - sum(game.values()) / size
    return leads[0] / sum(leads)


if __name__ == "__main__":
    GAMES = 500
    for name, kinds in EVENINGS.items():
        for length in 1, 3, 5:
            ties = [ties_for_first(kinds, length, size, GAMES) for size in sizes(kinds)]
            print(f"{name}, {length}: {mean(ties):.1%} tie for first, at worst {max(ties):.1%}")
    shares = (f"{size}: {share_from_fam(size, GAMES):.0%}" for size in sizes(["fam"]))
    print("FAM's share of the champion's lead, by players:", *shares)
