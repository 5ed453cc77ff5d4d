"""The moves that pass the host's controls on, open and shut the room, and set its switches."""

from rooms import models
from rooms.access import codes
from rooms.actions import require, screening
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import moves, time_and_chance
from rooms.state.members import DeviceState, Role
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import update, watchers


def apply(room: RoomState, move: moves.Hosting, visitor: Visitor) -> None:
    device = require.device(room, visitor)
    match move:
        case moves.ShareControls(seat):
            _share_controls(room, seat)
        case moves.HandOver(seat):
            _make_host(room, room.device_of(require.seat(room, seat)))
            update.announce(room, "handed_over", seat)
        case moves.TakeOver():
            if not room.seats_on(device):
                raise Refused(_("Join the room first."))
            if not room.hosts_are_gone:
                raise Refused(_("The host is still here."))
            _make_host(room, device)
            update.announce(room, "took_over", room.seats_on(device)[0])
        case moves.TakeBack():
            if not device.founder or device.is_host:
                raise Refused(_("Only the first host can take the controls back."))
            _make_host(room, device)
            update.announce(room, "took_back")
        case moves.Lock(locked):
            update.room(room, locked=locked)
        case moves.HideCode(hidden):
            update.room(room, code_hidden=hidden)
        case moves.NewCode():
            models.OldCode.objects.create(
                code=room.code, room_id=room.id, retired_at=time_and_chance.now()
            )
            update.room(room, code=codes.fresh())
        case moves.SetPace(brisk):
            update.room(room, brisk=brisk)
        case moves.SkipMoment():
            update.room(room, skips=room.skips + 1)
        case moves.SetSwitch(switch, on):
            if switch == "apart":
                require.between_games(room)
            if switch == "family_friendly" and on:
                screening.hide_rude_names(room)
            update.switches(room, **{switch: on})
        case moves.InviteWatcher():
            _invite_watcher(room)


def _invite_watcher(room: RoomState) -> None:
    if reason := room.members.no_seat_left:
        raise Refused(reason)
    asker = watchers.present(room.id).exclude(asked_at=None).order_by("asked_at").first()
    if asker is None:
        raise Refused(_("No watcher is asking for a seat."))
    models.Watcher.objects.filter(pk=asker.pk).update(asked_at=None)
    update.device(update.let_in(room, Visitor(asker.key)), invited=True)


def _share_controls(room: RoomState, seat: Seat | None) -> None:
    models.Device.objects.filter(room=room.id, role=Role.COHOST).update(role=Role.GUEST)
    if seat is None:
        return
    phone = room.device_of(require.seat(room, seat))
    if phone.role == Role.HOST:
        raise Refused(_("That phone is the host’s already."))
    update.device(phone.id, role=Role.COHOST)
    update.announce(room, "controls_shared", seat)


def _make_host(room: RoomState, device: DeviceState) -> None:
    hosts = models.Device.objects.filter(room=room.id, role__in=[Role.HOST, Role.COHOST])
    hosts.update(role=Role.GUEST)
    update.device(device.id, role=Role.HOST)
