"""Updates single rows of a room through the ORM, for the room's own moves."""

from dataclasses import asdict, replace
from typing import Any

from django.db.models import F, QuerySet

from rooms import models
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import time_and_chance
from rooms.state.announcements import NEWS_SECONDS, Announcement, News
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

MOST_DEVICES = 200


def let_in(room: RoomState, visitor: Visitor) -> int:
    """Returns the id of the visitor's device, which is created if they are new to the room."""
    if visitor.key in room.devices:
        return room.devices[visitor.key].id
    if not visitor.key:
        raise Refused(_("Parlour needs a cookie to keep your seat. Allow cookies and reload."))
    if len(room.devices) >= MOST_DEVICES:
        raise Refused(_("Too many phones have been in this room. Start a new one."))
    return models.Device.objects.create(
        room_id=room.id, key=visitor.key, seen_at=time_and_chance.now()
    ).pk


def refresh(rooms: QuerySet[models.Room]) -> None:
    """Locks rooms and raises their revisions, so that a change made outside them is read again."""
    # Always in the same order, so that two callers can't each wait for the other.
    ids = list(rooms.select_for_update().order_by("pk").values_list("pk", flat=True))
    models.Room.objects.filter(pk__in=ids).update(revision=F("revision") + 1)


def room(room: RoomState, **fields: object) -> None:
    models.Room.objects.filter(pk=room.id).update(**fields)


def device(id: int, **fields: object) -> None:
    models.Device.objects.filter(pk=id).update(**fields)


def player(room: RoomState, seat: Seat, **fields: object) -> None:
    models.Player.objects.filter(room=room.id, seat=seat).update(**fields)


def switches(state: RoomState, **switched: Any) -> None:
    room(state, switches=asdict(replace(state.switches, **switched)))


def announce(room: RoomState, what: News, seat: Seat | None = None, to: int | None = None) -> None:
    """Shows a banner for a while, on the device `to` or on all of them."""
    latest = Announcement(what, seat, time_and_chance.now() + NEWS_SECONDS, to)
    others = [each for each in room.announcements if replace(each, until=latest.until) != latest]
    stored = [asdict(each) for each in (*others, latest)]
    models.Room.objects.filter(pk=room.id).update(announcements=stored)
