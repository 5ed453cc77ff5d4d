"""Changes the page of someone who is learning among stand-ins, and so has no party to run."""

from dataclasses import replace

from rooms.contract.parts import Group, Link, Note, Parts, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import _
from rooms.screens import polls
from rooms.state import moves
from rooms.state.room import RoomState

_DONE = Link(_("Done practising"), "/")


def in_game(room: RoomState, viewer: Viewer) -> Viewer:
    """Spares a learner the host's steps in the game, which a stand-in takes."""
    return replace(viewer, is_host=False) if room.stand_ins else viewer


def regions(room: RoomState, viewer: Viewer, news: Parts) -> dict[str, Parts]:
    """Returns the regions to show in place of the usual ones."""
    if viewer.me is None:
        return {}
    who = Note(_("You’re %(name)s. The Robos are stand-ins.", name=room.people[viewer.me]))
    has_begun = room.match is not None and room.match.step > 0
    tip = (Note(room.game.stand_ins.tip),) if room.game.stand_ins and not has_begun else ()
    changed: dict[str, Parts] = {
        "news": (who, *tip, *news),
        "options": (Group((_DONE,), "list"),),
        "game": (),
    }
    if room.teaching:
        changed["taps"] = (Tap(_("Let’s play"), moves.Deal(), "main"),)
    elif room.match and not room.under_way:
        picks = polls.results(room, polls.picks_of(room.match, viewer.me))
        changed["taps"] = (Group((*picks, _DONE)), Tap(_("Play again"), moves.Deal(), "main"))
    return changed
