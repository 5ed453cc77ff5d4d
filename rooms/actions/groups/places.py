"""The moves by which a group's people get their places back on another evening."""

from contextlib import suppress

from rooms.actions import joining, phones, require
from rooms.contract.moves import Refused, not_now
from rooms.contract.words import _
from rooms.state import moves, names
from rooms.state.group import GroupState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import groups, load, update


def apply(room: RoomState, move: moves.Groups, visitor: Visitor) -> None:
    if room.group is None:
        raise not_now()
    match move:
        case moves.TakeMyPlace() if visitor.key in room.group.phones:
            joining.join(room, room.group.people[room.group.phones[visitor.key]].name, visitor)
        case moves.AskForPlace(None):
            update.device(require.device(room, visitor).id, claimed_member=None)
        case moves.AskForPlace(int(member)):
            _ask(room, member, visitor)
        case moves.SettlePlaces():
            _settle(room, room.group, move)
        case _:
            raise not_now()


def _ask(room: RoomState, member: int, visitor: Visitor) -> None:
    if room.viewer(visitor).seats:
        raise Refused(_("This phone already has a seat."))
    if member not in room.absent_members:
        raise Refused(_("They have a seat already. If that’s you, tap I was already playing."))
    if room.viewer(visitor).is_host:
        joining.join(room, room.absent_members[member].name, visitor)
    else:
        update.device(update.let_in(room, visitor), claimed_member=member, claim=None)


def _settle(room: RoomState, group: GroupState, move: moves.SettlePlaces) -> None:
    asking = {(device.id, device.claimed_member) for device in room.devices.values()}
    requests = dict(
        each for each in zip(move.devices, move.members, strict=False) if each in asking
    )
    if not requests:
        raise Refused(_("That request has been withdrawn."))
    if move.approve and (reason := room.members.no_seat_left):
        raise Refused(reason)
    for device, member in requests.items():
        update.device(device, claimed_member=None)
        if move.approve:
            with suppress(Refused):  # Two phones may have asked for one place, or for the last.
                _seat(load.room(room.id), group, device, member)
        elif room.locked:
            phones.shut_out(device)
        else:
            update.announce(room, "place_refused", to=device)


def _seat(room: RoomState, group: GroupState, device: int, member: int) -> None:
    phone = room.members.with_id[device]
    if member not in room.absent_members or room.seats_on(phone):
        raise not_now()
    taken = [player.name for player in room.players.values()]
    name = names.numbered_if_taken(room.absent_members[member].name, taken)
    joining.seat_player(room, name, device, member)
    update.device(device, joined=True)
    groups.remember_phone(group.id, phone.key, member)
