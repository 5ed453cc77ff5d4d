"""Takes a seat off its phone, and sees that the host's controls stay with someone who is there."""

from rooms import models
from rooms.contract.table import Seat
from rooms.state.members import DeviceState, Role
from rooms.state.room import RoomState
from rooms.storage import update


def take_seat_from_phone(room: RoomState, seat: Seat, to: int | None) -> None:
    """Moves a seat to another player's device, or to none if its player is leaving."""
    old = room.device_of(seat)
    if _unseat(room, seat, to) and old.is_host and not _hosts_without_a_seat(old):
        _pass_controls_on(room, old)


def move_to_own_phone(room: RoomState, seat: Seat, to: int) -> None:
    """Moves a seat to its player's new phone, with whatever controls the old one had."""
    old = room.device_of(seat)
    update.device(to, joined=True, table=old.table)
    if not _unseat(room, seat, to) or _hosts_without_a_seat(old):
        return
    update.device(old.id, role=Role.GUEST, founder=False)
    if old.is_host:
        models.Device.objects.filter(pk=to).exclude(role=Role.HOST).update(role=old.role)
    if old.founder:
        update.device(to, founder=True)


def _unseat(room: RoomState, seat: Seat, to: int | None) -> bool:
    """Returns whether it was the last seat on its phone."""
    old = room.device_of(seat)
    update.player(room, seat, device=to, last_device=None if to else old.id)
    models.Device.objects.filter(room=room.id, claim=seat).update(claim=None)
    was_last = room.seats_on(old) == (seat,)
    if was_last:
        update.device(old.id, holder=None)
    return was_last


def _hosts_without_a_seat(device: DeviceState) -> bool:
    """A TV and a phone that is passed round show the controls even when they hold no seat."""
    return device.is_tv or device.passed_round


def _pass_controls_on(room: RoomState, old: DeviceState) -> None:
    if old.role == Role.COHOST:
        update.device(old.id, role=Role.GUEST)
    elif heir := _next_host(room, old):
        update.device(old.id, role=Role.GUEST)
        update.device(heir.id, role=Role.HOST)
        seat = None if heir.founder else room.seats_on(heir)[0]
        update.announce(room, "took_back" if heir.founder else "handed_over", seat)


def _next_host(room: RoomState, old: DeviceState) -> DeviceState | None:
    """The first host if they are still in the room, then a co-host, then a player who is online."""
    others = [
        device
        for device in room.devices.values()
        if device.id != old.id and (room.seats_on(device) or _hosts_without_a_seat(device))
    ]
    away = room.members.absentees
    return min(others, key=lambda d: (not d.founder, not d.is_host, d.id in away), default=None)
