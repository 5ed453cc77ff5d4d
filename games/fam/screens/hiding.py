"""The host's buttons for hiding an identity that somebody typed."""

from games.fam import moves
from games.fam.rules.hiding import on_show
from games.fam.state import Choosing, ScreenReading, State
from rooms.contract.parts import Group, Parts, Sheet, Tap
from rooms.contract.words import _


def tools(state: State) -> Parts:
    if isinstance(state, Choosing):
        return ()
    places = {at: name for at, name in enumerate(on_show(state)) if name not in state.cast.hidden}
    shown: Parts = ()
    if isinstance(state, ScreenReading) and state.position is not None and 0 in places:
        del places[0]
        shown += (Tap(_("Hide this one"), moves.HideIdentity(0)),)
    if places:
        taps = tuple(Tap(name, moves.HideIdentity(at)) for at, name in places.items())
        names = Group(taps, "grid")
        shown += (Sheet(_("Hide a write-in"), _("Which write-in should be hidden?"), (names,)),)
    return shown
