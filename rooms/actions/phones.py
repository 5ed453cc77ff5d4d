"""The moves that take a seat to another phone, or pass a shared phone between its players.

Every screen is told when a seat moves, so that nobody can quietly take one to read its secret.
"""

from rooms import models
from rooms.actions import require, unseating
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import moves
from rooms.state.members import DeviceState, Role
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import groups, update


def apply(room: RoomState, move: moves.Phones, visitor: Visitor) -> None:
    match move:
        case moves.TakePhone(seat):
            if seat not in room.viewer(visitor).seats:
                raise Refused(_("That seat isn’t on this phone."))
            update.device(require.device(room, visitor).id, holder=seat)
        case moves.PassPhone():
            update.device(require.device(room, visitor).id, holder=None)
        case moves.Claim(None):
            update.device(require.device(room, visitor).id, claim=None)
        case moves.Claim(seat):
            _claim(room, require.seat(room, seat), visitor)
        case moves.SettleClaim():
            _settle(room, move)
        case moves.MoveSeat(seat, beside):
            seat = require.seat(room, seat)
            to = room.device_of(require.seat(room, beside)) if beside else room.devices[visitor.key]
            _move_seat(room, seat, to)


def _move_seat(room: RoomState, seat: Seat, to: DeviceState) -> None:
    old = room.device_of(seat)
    if not room.people[seat].away:
        raise Refused(_("Only a seat whose phone is offline can be moved."))
    if old.id == to.id:
        raise Refused(_("That seat is already on that phone."))
    if not room.seats_on(to):
        update.device(to.id, table=old.table)
    elif to.table != old.table and room.around(seat).under_way:
        raise Refused(_("That phone is at another table. Choose one at theirs."))
    unseating.take_seat_from_phone(room, seat, to.id)
    update.announce(room, "seat_moved", seat)


def _claim(room: RoomState, seat: Seat, visitor: Visitor) -> None:
    device = room.devices.get(visitor.key)
    if device and room.seats_on(device):
        raise Refused(_("This phone already has a seat."))
    update.device(update.let_in(room, visitor), claim=seat)


def _settle(room: RoomState, move: moves.SettleClaim) -> None:
    if not any((d.id, d.claim) == (move.device, move.seat) for d in room.devices.values()):
        raise Refused(_("That request has been withdrawn."))
    update.device(move.device, claim=None)
    if move.approve:
        unseating.move_to_own_phone(room, require.seat(room, move.seat), move.device)
        update.announce(room, "seat_moved", move.seat)
        if room.group and (member := room.players[move.seat].member_id):
            groups.remember_phone(room.group.id, room.members.with_id[move.device].key, member)
    elif room.locked:
        shut_out(move.device)
    else:
        update.announce(room, "claim_refused", move.seat, to=move.device)


def shut_out(device: int) -> None:
    """Removes a device that a locked room has refused, so that a stranger can't keep asking."""
    models.Device.objects.filter(pk=device, role=Role.GUEST, founder=False).update(
        role=Role.REMOVED
    )
