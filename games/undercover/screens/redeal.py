"""The button for "I don't know this word", which is the same on every player's phone."""

from games.undercover import moves
from games.undercover.rules import redeal
from games.undercover.state import State
from rooms.contract.parts import Note, Screen, Sheet, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import _

_LABEL = _("I don’t know this word")
_QUESTION = _("Ask the host for a redeal? Nobody is told who asked.")
_ASK = Sheet(_LABEL, _QUESTION, (Tap(_("Ask for a redeal"), moves.DontKnow()),))
# The button itself doesn't change, since a neighbour might see it.
_ASKED = Sheet(_LABEL, _QUESTION, (Note(_("You have asked. The host decides.")),))


def add(shown: Screen, state: State, viewer: Viewer) -> Screen:
    if viewer.me is None or not redeal.can_ask(state) or viewer.me not in state.story.living:
        return shown
    return shown._replace(taps=(_ASKED if viewer.me in state.story.puzzled else _ASK, *shown.taps))
