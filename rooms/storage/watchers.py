"""Stores who is watching a room and what they have picked, outside the room's revision."""

from collections.abc import Collection, Mapping

from django.db.models import Count, QuerySet

from rooms import models
from rooms.contract.table import Seat
from rooms.state import time_and_chance
from rooms.state.audience import Audience, Picked, WatcherState
from rooms.storage import sql

MARK_EVERY = 30
GONE_AFTER = 75

_PICKS = """
    SELECT poll, seat, COUNT(*) AS many FROM rooms_watcherpick WHERE match_id = %s
    GROUP BY poll, seat ORDER BY poll, seat"""


def present(room_id: int) -> QuerySet[models.Watcher]:
    return _present().filter(room=room_id)


def audiences(rooms: Collection[int]) -> dict[int, Audience]:
    """Returns the audience of each of these rooms that has one."""
    by_room = _present().filter(room__in=rooms).values("room")
    counted = by_room.annotate(watching=Count("pk"), asking=Count("asked_at"))
    return {row["room"]: Audience(row["watching"], row["asking"]) for row in counted}


def state_of(watcher: models.Watcher, matches: Collection[int]) -> WatcherState:
    """Loads a watcher's choices, with their picks in these matches."""
    rows = models.WatcherPick.objects.filter(match__in=matches, key=watcher.key)
    picks = {(match, poll): seat for match, poll, seat in rows.values_list("match", "poll", "seat")}
    return WatcherState(watcher.key, watcher.asked_at is not None, picks)


def mark(room_id: int, keys: Collection[str], *, here: bool) -> None:
    """Records that these watchers are still there, or that they have gone."""
    seen_at = time_and_chance.now() - (0 if here else GONE_AFTER)
    models.Watcher.objects.filter(room=room_id, key__in=keys).update(seen_at=seen_at)


def save_picks(picks: Mapping[tuple[int, str, int], Seat]) -> None:
    """Stores picks, given by match, watcher's key and poll, in place of any earlier ones."""
    sql.insert(
        models.WatcherPick,
        'match_id, "key", poll, seat',
        [(*whose, seat) for whose, seat in picks.items()],
        'ON CONFLICT (match_id, "key", poll) DO UPDATE SET seat = excluded.seat',
    )


def count_picks(match: int) -> tuple[Picked, ...]:
    return tuple(Picked(row.poll, row.seat, None, row.many) for row in sql.select(_PICKS, match))


def _present() -> QuerySet[models.Watcher]:
    return models.Watcher.objects.filter(seen_at__gt=time_and_chance.now() - GONE_AFTER)
