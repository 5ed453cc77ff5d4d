"""The host's buttons for hiding a guess, once the end of the game has shown it."""

from games.undercover import moves
from games.undercover.rules.exits import HIDDEN_GUESS
from games.undercover.state import Finished
from rooms.contract.parts import Screen, Tap
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def add(shown: Screen, state: Finished, viewer: Viewer, people: People) -> Screen:
    if not viewer.is_host:
        return shown
    taps = tuple(
        Tap(_("Hide %(name)s’s guess", name=people[exit.seat]), moves.HideGuess(exit.seat))
        for exit in state.story.exits
        if exit.guess not in (None, HIDDEN_GUESS)
    )
    if viewer.on_tv:
        return shown._replace(tools=shown.tools + taps)
    return shown._replace(board=shown.board + taps)  # A phone's tools are two taps away.
