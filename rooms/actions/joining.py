"""Gives a player a seat, under a name that nobody else in the room or its group has."""

from django.db.models import Q

from rooms import models
from rooms.actions import arranging, play, require
from rooms.contract.moves import Refused, must_speak_for
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import names
from rooms.state.group import MembersName
from rooms.state.members import PlayerState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import groups, update


def join(room: RoomState, name: str, visitor: Visitor) -> None:
    device = room.devices.get(visitor.key)
    if device and room.seats_on(device):
        return  # Scanning the code again leads back to the same seat.
    # The name is checked before the lock, so that "That's me" is still offered.
    mine = room.group.phones.get(visitor.key) if room.group else None
    is_host = room.viewer(visitor).is_host
    member = _member_named(room, _free_name(room, name), mine, is_trusted=is_host)
    if not (device and device.invited):
        must_be_open(room, visitor)
    id = update.let_in(room, visitor)
    update.device(id, claim=None, claimed_member=None, joined=True, invited=False)
    seat_player(room, name, id, member)
    if room.group and member:
        groups.remember_phone(room.group.id, visitor.key, member)


def add_seat(room: RoomState, name: str, beside: Seat | None, visitor: Visitor) -> None:
    viewer, device = room.viewer(visitor), require.device(room, visitor)
    if not viewer.is_host and not viewer.seats:
        raise Refused(_("Join the room first."))
    must_be_open(room, visitor)
    if beside:
        must_speak_for(viewer, require.seat(room, beside))
        device = room.device_of(beside)
    is_trusted = viewer.is_host or bool(room.group and room.group.lets_in(visitor.key))
    member = _member_named(room, _free_name(room, name), None, is_trusted=is_trusted)
    seat_player(room, name, device.id, member)


def seat_player(room: RoomState, typed: str, device: int, member: int | None = None) -> None:
    """Gives a new seat. Someone who left keeps their points and look, as a member does theirs."""
    if reason := room.members.no_seat_left:
        raise Refused(reason)
    seat, name = len(room.members.everyone) + 1, _free_name(room, typed)
    rows = models.Player.objects.filter(room=room.id)
    gone = list(rows.filter(device=None, came_back_as=None).order_by("-seat"))
    same = [each for each in gone if member and each.member_id == member]
    before = next(iter(same or [p for p in gone if names.look_alike(name, p.name)]), None)
    if before:
        rows.filter(Q(seat=before.seat) | Q(came_back_as=before.seat)).update(came_back_as=seat)
    avatar, colour = _look(room, before, member)
    models.Player.objects.create(
        room_id=room.id,
        seat=seat,
        device_id=device,
        name=name,
        avatar=avatar,
        colour=colour,
        position=seat,
        member_id=member,
    )
    table = arranging.table_for(room, device)
    update.device(device, table=table)
    play.admit(room if table is None else room.at(table), seat)


def seat_again(room: RoomState, player: PlayerState, name: str, device: int) -> None:
    """Seats a player whom the host lets back, with the place in the group that they had."""
    member = player.member_id or _member_named(room, name, None, is_trusted=True)
    seat_player(room, name, device, member)
    phone = room.members.with_id[device]
    if room.group and member and phone.key not in room.group.phones:
        groups.remember_phone(room.group.id, phone.key, member)


def new_name(room: RoomState, seat: Seat, typed: str) -> str:
    """Returns the name that a player may change theirs to."""
    name = _free_name(room, typed, but_for=seat)
    _member_named(room, name, room.players[seat].member_id, is_trusted=False)
    return name


def must_be_open(room: RoomState, visitor: Visitor) -> None:
    if room.locked and not room.viewer(visitor).is_host:
        raise Refused(_("This room is locked. Ask the host to unlock it."))


def _free_name(room: RoomState, typed: str, but_for: Seat | None = None) -> str:
    name = names.clean(typed)
    for seat, player in room.players.items():
        if seat != but_for and names.look_alike(name, player.name):
            raise names.NameTaken(room.people[seat])
    return name


def _member_named(room: RoomState, name: str, own: int | None, *, is_trusted: bool) -> int | None:
    """Returns the member who has this name, or refuses if it may be someone else using it."""
    if room.group is None or (member := room.group.member_named(name)) is None:
        return None
    if member == own or (is_trusted and member in room.absent_members):
        return member
    raise MembersName(member, room.group.people[member])


def _look(room: RoomState, before: models.Player | None, member: int | None) -> tuple[int, int]:
    """Returns an animal and a colour. A newcomer leaves the group's animals to their owners."""
    free, colour = room.members.free_avatars, before.colour if before else None
    own = room.absent_members.get(member or 0)
    if own and room.members.free_colours(own.avatar):
        avatar, colour = own.avatar, own.colour
    elif before and before.avatar in free:
        avatar = before.avatar
    else:
        spoken_for = {person.avatar for person in room.absent_members.values()}
        avatar = min(free, key=lambda each: (each in spoken_for, each))
    colours = room.members.free_colours(avatar)
    return avatar, colour if colour is not None and colour in colours else colours[0]
