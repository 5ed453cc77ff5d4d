"""The stored rooms, and the groups that outlive them. Times are seconds since the epoch."""

from rooms.models.groups import Appearance, Evening, Group, GroupDevice, Member, PastGame
from rooms.models.rooms import Device, Match, Move, OldCode, Player, Room, Watcher, WatcherPick

__all__ = [
    "Appearance",
    "Device",
    "Evening",
    "Group",
    "GroupDevice",
    "Match",
    "Member",
    "Move",
    "OldCode",
    "PastGame",
    "Player",
    "Room",
    "Watcher",
    "WatcherPick",
]
