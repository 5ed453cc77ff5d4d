"""The checks and small writes that the powers share."""

from dataclasses import asdict

from rooms import models, world
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.party import NEWS_SECONDS, Announcement, News, Party
from rooms.roll import Device, Role
from rooms.visitors import Visitor

MOST_DEVICES = 200


def seated(party: Party, seat: Seat | None) -> Seat:
    if seat is None:
        raise Refused(_("Choose a player first."))
    if seat not in party.players:
        raise Refused(_("That player isn’t in the room."))
    return seat


def device_of(party: Party, visitor: Visitor) -> Device:
    if visitor.key not in party.devices:
        raise Refused(_("Join the room first."))
    return party.devices[visitor.key]


def let_in(party: Party, visitor: Visitor) -> int:
    """The visitor's device, which is made if they are new."""
    if visitor.key in party.devices:
        return party.devices[visitor.key].id
    if not visitor.key:
        raise Refused(_("Parlour needs a cookie to keep your seat. Allow cookies and reload."))
    if len(party.devices) >= MOST_DEVICES:
        raise Refused(_("Too many phones have been in this room. Start a new one."))
    return models.Device.objects.create(room_id=party.id, key=visitor.key, seen_at=world.now()).pk


def set_room(party: Party, **fields: object) -> None:
    models.Room.objects.filter(pk=party.id).update(**fields)


def set_device(device: int, **fields: object) -> None:
    models.Device.objects.filter(pk=device).update(**fields)


def set_player(party: Party, seat: Seat, **fields: object) -> None:
    models.Player.objects.filter(room=party.id, seat=seat).update(**fields)


def take_seat_from_phone(party: Party, seat: Seat, to: int | None) -> None:
    """Controls that came to a player's phone go when its last player does."""
    old = party.device_of(seat)
    set_player(party, seat, device=to)
    models.Device.objects.filter(room=party.id, claim=seat).update(claim=None)
    if party.seats_on(old) != (seat,):
        return
    set_device(old.id, holder=None)
    if old.role == Role.COHOST or (old.role == Role.HOST and not old.founder):
        set_device(old.id, role=Role.GUEST)
    if old.role == Role.HOST:
        models.Device.objects.filter(room=party.id, founder=True).update(role=Role.HOST)


def announce(party: Party, what: News, seat: Seat | None = None) -> None:
    others = [each for each in party.announcements if (each.what, each.seat) != (what, seat)]
    latest = Announcement(what, seat, world.now() + NEWS_SECONDS)
    set_room(party, announcements=[asdict(each) for each in (*others, latest)])
