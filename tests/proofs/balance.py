"""Simulates Undercover's house rules with the real rules, to see how often each side wins.

`python -m tests.proofs.balance` prints the figures in docs/rules.md, which states the model.
"""

from dataclasses import replace
from random import Random
from statistics import mean
from typing import NamedTuple

from games.undercover import moves, rules, state
from games.undercover.rules import deal, votes
from games.undercover.rules.house import ghosts, lovers, quick_game
from rooms.contract.table import Scene, Table, Viewer

SUSPICION = 2  # How many times likelier a Civilian is to pick an Undercover than another player.
GUESSES_THE_WORD = 0.25
SIZES = range(deal.FEWEST, deal.MOST + 1)
HOST = Viewer(is_host=True)
PAIR = state.Pair(state.Word("Kettle"), state.Word("Teapot"))
SHORTEST = "the shortest allowed"
RULES = {
    "No house rule": {},
    "Typed clues": {"typed_clues": True},
    "Discussion": {"discussion": 1},
    "Spoken last guess": {"spoken_guess": True},
    "Chosen formats": {"no_charades": True, "no_rhyming_word": True, "no_verb_round": True},
    "Quick game": {"last_round": SHORTEST},
    "Ghosts": {"ghosts": True},
    "Lovers": {"lovers": True},
    "Avenger": {"avenger": True},
}
RULES["All eight"] = {name: value for rule in RULES.values() for name, value in rule.items()}


class Outcome(NamedTuple):
    civilians_win: float
    rounds: float


def options_for(players, **chosen):
    if chosen.get("last_round") == SHORTEST:
        undercovers = chosen.get("undercovers", deal.suggested(players).undercovers)
        chosen["last_round"] = quick_game.fewest_rounds(players, undercovers)
    return moves.SetUp(way=state.Way.ON_PHONES, **chosen)


def pick(chooser, among, story, rng):
    """Undercovers know nothing, so they pick at random. Lovers spare each other if they can."""
    spared = chooser, lovers.lover_of(story, chooser)
    others = [s for s in among if s not in spared] or [s for s in among if s != chooser]
    if not story.is_undercover(chooser):
        others += list(filter(story.is_undercover, others)) * (SUSPICION - 1)
    return rng.choice(others)


def step(game, scene):
    story, rng = game.story, scene.rng
    match game:
        case state.Peeking():
            move = moves.StartAnyway()
        case state.Clues() | state.Typing():
            move = moves.CallVote()
        case state.Voting(suspects=suspects):
            cast = {voter: pick(voter, suspects, story, rng) for voter in ghosts.voters(story)}
            return votes.close_when_all_in(replace(game, votes=cast), scene)
        case state.Tally():
            move = moves.VoteAgain() if game.out is None else moves.VoteOut(game.out)
        case state.Avenging():
            move = moves.TakeAlong(pick(game.avenger, story.living, story, rng))
        case state.LastGuess(guesser=seat):
            if rng.random() >= GUESSES_THE_WORD:
                return rules.play(game, moves.Forfeit(), HOST, scene)
            guesser = Viewer(seat, frozenset([seat]))
            game = rules.play(game, moves.TypeGuess(story.pair.word.text), guesser, scene)
            return rules.play(game, moves.ConfirmGuess(), guesser, scene)
        case _:
            return rules.expire(game, scene)
    return rules.play(game, move, HOST, scene)


def simulate(players, options, games):
    scene, table, ends = Scene(0.0, Random(players)), Table(tuple(range(1, players + 1))), []
    for _ in range(games):
        game = deal.deal(PAIR, options, table, scene.rng)
        while not isinstance(game, state.Finished):
            game = step(game, scene)
        ends.append(game)
    won = sum(not end.undercovers_won for end in ends)
    return Outcome(won / games, mean(len(end.story.rounds) for end in ends))


def by_size(rule, games):
    """Returns the outcome at every size of table that may play `rule`, with the suggested roles."""
    chosen = {players: options_for(players, **RULES[rule]) for players in SIZES}
    return {n: simulate(n, chosen[n], games) for n in SIZES if not deal.problem(chosen[n], n)}


if __name__ == "__main__":
    for name in RULES:
        outcomes = by_size(name, 500)
        shares = [outcome.civilians_win for outcome in outcomes.values()]
        print(f"{name}: Civilians win {min(shares):.0%} to {max(shares):.0%}")
        print(
            "   ", *(f"{n}: {o.civilians_win:.0%} in {o.rounds:.1f}" for n, o in outcomes.items())
        )
