"""The house rule "Typed guesses": a guess is on every screen until it is answered.

The guesser chooses a Head first, which stops the clock, so a slow typist loses nothing.
"""

from dataclasses import replace

from games.fam.rules.choosing import LONGEST_WRITE_IN
from games.fam.state import Asking, Play
from rooms.contract.moves import must_speak_for
from rooms.contract.table import Viewer
from rooms.contract.typed import tidy

LONGEST_GUESS = LONGEST_WRITE_IN


def await_typing(play: Play) -> Play:
    """Holds back the answer to a guess that has just been asked, if it has to be typed."""
    if isinstance(play.turn, Asking) and play.cast.house_rules.typed_guesses:
        return replace(play, turn=replace(play.turn, typing=True))
    return play


def type_guess(play: Play, turn: Asking, guess: str, by: Viewer) -> Play:
    must_speak_for(by, turn.guesser)
    return replace(play, turn=replace(turn, typing=False, guess=tidy(guess, most=LONGEST_GUESS)))


def erased(turn: Asking) -> Asking:
    """Returns the turn without its text. It can still be answered, but not even undo shows it."""
    return replace(turn, guess=None)
