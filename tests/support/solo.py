"""A room of stand-ins, and a learner who plays in it at a beginner's pace."""

from random import Random

from games.fam import moves as fam
from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.screens.house_rules.typed_guesses import SpeechBubble
from games.undercover import moves as undercover
from rooms.actions import submit
from rooms.contract.parts import Secret, Tap
from rooms.contract.stand_ins import offered, shown
from rooms.screens import match
from rooms.state import moves, time_and_chance
from tests.support.party import Room

# The seconds that the learner takes over each move. Dealing includes reading the lesson.
SECONDS = {
    moves.Deal: 20,
    undercover.GotIt: 5,
    undercover.Clue: 10,
    undercover.Vote: 5,
    undercover.ConfirmGuess: 2,
    undercover.TypeGuess: 10,
    fam.LockIn: 8,
    fam.Ask: 3,
    fam.TypeGuess: 6,
    fam.Answer: 3,
}


class SoloRoom(Room):
    def __init__(self, game):
        super().__init__(game, table="stand_ins")
        self.learner = self.host_phone

    def passes(self, seconds):
        """Time passes, and the hub wakes."""
        self.wait(seconds)
        return submit.catch_up(self.id).room

    def play(self, seed=0):
        """Yields the room after each change, until the game is over."""
        learner, visitor, now = Learner(Random(seed)), self.learner.visitor, time_and_chance.now
        self.wait(SECONDS[moves.Deal])
        self.learner.taps("deal")
        stored, asked, since = self.stored, None, now()
        for _ in range(400):
            yield stored
            if not stored.under_way:
                return
            move = learner.move(match.screen(stored, stored.match, visitor, stored.viewer(visitor)))
            if asked != (asked := (stored.match.step, type(move))):
                since = now()
            mine = move and since + SECONDS[type(move)]
            wake = min(each for each in (mine, stored.deadline, stored.stand_in_due) if each)
            if wake == mine:
                self.wait(wake - now())
                form = {name: [str(value)] for name, value in vars(move).items()}
                form |= {"do": [move.verb()], "step": [stored.step(visitor, timely=True)]}
                stored = submit.tap(self.id, visitor, form, stored).room
            else:
                stored = self.passes(wake - now() + 1e-6)
        raise AssertionError("The game did not end.")


class Learner:
    """Votes at random. In FAM it recalls the list, but works nothing out from others' guesses."""

    def __init__(self, rng):
        self.rng, self.names = rng, set()

    def move(self, screen):
        self.names |= {each.says for each in shown(screen, Billboard) if each.position is not None}
        if any(tap.look == "chosen" for tap in shown(screen, Tap)):
            return None
        choices = next(filter(None, (offered(screen, kind) for kind in list(SECONDS)[1:])), None)
        move = choices and self.rng.choice(choices)
        match move:
            case undercover.Clue():
                return undercover.Clue("Useful")
            case undercover.TypeGuess():
                return undercover.TypeGuess("Wheelbarrow")
            case fam.LockIn():
                return fam.LockIn(0)
            case fam.TypeGuess():
                others = self.names - {shown(screen, Secret)[0].secret}
                return fam.TypeGuess(self.rng.choice(sorted(others)))
            case fam.Answer():
                guess = shown(screen, SpeechBubble)[0].guess
                return fam.Answer(guess == shown(screen, Secret)[0].secret)
        return move
