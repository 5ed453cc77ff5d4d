"""What a game may use besides `rooms.contract` and `rooms.shelf`. It needs Django to be set up."""

from rooms.access.codes import PATTERN as CODE_PATTERN
from rooms.access.cookies import with_device
from rooms.access.identity import visitor_of
from rooms.access.lookup import way_back
from rooms.access.rate_limits import Limit, OverLimit
from rooms.rendering.html import plain
from rooms.screens.parts import qr_code
from rooms.state import time_and_chance
from rooms.state.room import RoomState
from rooms.state.rude_words import is_rude
from rooms.state.visitor import Forbidden, Visitor
from rooms.storage.hosts import group_of, groups_hosted_by, hosts_of, refresh_rooms, removed_from
from rooms.storage.sql import insert
from rooms.storage.write_lock import write_turn
from rooms.views.in_room import in_room
from rooms.views.open_room import open_room

__all__ = [
    "CODE_PATTERN",
    "Forbidden",
    "Limit",
    "OverLimit",
    "RoomState",
    "Visitor",
    "group_of",
    "groups_hosted_by",
    "hosts_of",
    "in_room",
    "insert",
    "is_rude",
    "open_room",
    "plain",
    "qr_code",
    "refresh_rooms",
    "removed_from",
    "time_and_chance",
    "visitor_of",
    "way_back",
    "with_device",
    "write_turn",
]
