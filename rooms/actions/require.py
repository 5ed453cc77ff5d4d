"""Checks what a move depends on, such as a seat that is in the room, or raises `Refused`."""

from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state.members import DeviceState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor


def seat(room: RoomState, seat: Seat | None) -> Seat:
    if seat is None:
        raise Refused(_("Choose a player first."))
    if seat not in room.players:
        raise Refused(_("That player isn’t in the room."))
    return seat


def device(room: RoomState, visitor: Visitor) -> DeviceState:
    if visitor.key not in room.devices:
        raise Refused(_("Join the room first."))
    return room.devices[visitor.key]


def between_games(room: RoomState) -> None:
    if room.under_way:
        raise Refused(_("That can be changed between games."))
