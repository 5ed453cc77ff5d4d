"""The stage: the room page with nothing to tap, for watchers and for players who are apart."""

from dataclasses import replace

from rooms.contract.parts import Parts
from rooms.screens import page
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

_CONTROLS: dict[str, Parts] = dict.fromkeys(("taps", "tools", "options", "game"), ())


def for_a_player(room: RoomState, visitor: Visitor, frame: page.Frame | None = None) -> page.Page:
    """Returns what the room page shows of this player's table."""
    stranger = Visitor("", on_tv=True, origin=visitor.origin, table=room.seen_by(visitor).at_table)
    shown = page.page(room, stranger, page.clock_faces(room), frame)
    return shown._replace(regions={**shown.regions, **_CONTROLS})


def for_watchers(room: RoomState, table: int | None) -> page.Page:
    """Returns the page that all watchers share. It has no code, which may be newer than theirs."""
    without_code = replace(room, code="", code_hidden=True)
    return for_a_player(without_code, Visitor("", on_tv=True, table=table))
