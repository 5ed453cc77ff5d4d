"""Keeps a room's players spread evenly over as many tables as it needs."""

from collections import Counter, defaultdict

from rooms import models
from rooms.state import tables, time_and_chance
from rooms.state.room import RoomState


def is_due(before: RoomState, after: RoomState) -> bool:
    """Whether a move calls for arranging the tables. That waits until the room is in its lobby."""
    if after.views or not (after.is_split or _count(after) > 1):
        return False
    if before.views:
        return not suits(after)
    return _needs(before) != _needs(after)


def suits(room: RoomState) -> bool:
    """Whether the room has the right number of tables, and the game can be played at each."""
    at = [room.at(number).table for number in room.members.tables]
    return _count(room) == max(len(at), 1) and not any(map(room.game.box.misfit, at))


def arrange(room: RoomState, *, afresh: bool = False) -> None:
    """Evens out the tables, moving as few as it can unless it starts `afresh`."""
    phones = list(_phones(room).items())
    kept = {device.id: device.table for device in room.devices.values() if device.table}
    if afresh:
        time_and_chance.rng.shuffle(phones)
        kept = {}
    devices = models.Device.objects.filter(room=room.id)
    devices.update(table=None)
    if (count := _count(room)) > 1:
        at: dict[int, list[int]] = defaultdict(list)
        for phone, table in tables.spread(dict(phones), count, kept).items():
            at[table].append(phone)
        for table, ids in at.items():
            devices.filter(pk__in=ids).update(table=table)


def table_for(room: RoomState, device: int) -> int | None:
    """Returns where a new seat on this device belongs: beside its others, or the smallest table."""
    for seat, table in room.members.table_of.items():
        if room.players[seat].device_id == device:
            return table
    return min(room.members.tables, key=lambda n: len(room.at(n).table.seats), default=None)


def _count(room: RoomState) -> int:
    """Returns how many tables the room should have. Players who share a phone can't be parted."""
    phones = [players for players in _phones(room).values() if players]
    wanted = tables.count(sum(phones), room.switches.table_size, room.game.box)
    return max(min(wanted, len(phones)), 1)


def _phones(room: RoomState) -> Counter[int]:
    """Returns how many play on each device that has a seat."""
    phones: Counter[int] = Counter()
    for player in room.players.values():
        phones[player.device_id or 0] += not player.sitting_out
    return phones


def _needs(room: RoomState) -> object:
    return room.game, room.switches.table_size, dict(_phones(room))
