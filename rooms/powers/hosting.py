"""Who holds the host's powers, and who can find the room."""

from rooms import codes, models, moves, world
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.party import Party
from rooms.powers import edit, known
from rooms.roll import Device, Role
from rooms.visitors import Visitor


def apply(party: Party, move: moves.Hosting, visitor: Visitor) -> None:
    device = known.device(party, visitor)
    match move:
        case moves.ShareControls(seat):
            _share_controls(party, seat)
        case moves.HandOver(seat):
            _make_host(party, party.device_of(known.seat(party, seat)))
            edit.announce(party, "handed_over", seat)
        case moves.TakeOver():
            if not party.seats_on(device):
                raise Refused(_("Join the room first."))
            if not party.hosts_are_gone:
                raise Refused(_("The host is still here."))
            _make_host(party, device)
            edit.announce(party, "took_over", party.seats_on(device)[0])
        case moves.TakeBack():
            if not device.founder or device.is_host:
                raise Refused(_("Only the first host can take the controls back."))
            _make_host(party, device)
            edit.announce(party, "took_back")
        case moves.Lock(locked):
            edit.room(party, locked=locked)
        case moves.HideCode(hidden):
            edit.room(party, code_hidden=hidden)
        case moves.NewCode():
            models.OldCode.objects.create(code=party.code, room_id=party.id, retired_at=world.now())
            edit.room(party, code=codes.fresh())


def _share_controls(party: Party, seat: Seat | None) -> None:
    models.Device.objects.filter(room=party.id, role=Role.COHOST).update(role=Role.GUEST)
    if seat is None:
        return
    phone = party.device_of(known.seat(party, seat))
    if phone.role == Role.HOST:
        raise Refused(_("That phone is the host’s already."))
    edit.device(phone.id, role=Role.COHOST)
    edit.announce(party, "controls_shared", seat)


def _make_host(party: Party, device: Device) -> None:
    hosts = models.Device.objects.filter(room=party.id, role__in=[Role.HOST, Role.COHOST])
    hosts.update(role=Role.GUEST)
    edit.device(device.id, role=Role.HOST)
