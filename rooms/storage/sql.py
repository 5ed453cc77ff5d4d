"""The statements that run at every move, as plain SQL that SQLite and PostgreSQL both accept.

Building them through the ORM costs several times as much as running them.
"""

import json
from collections import namedtuple
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any

from django.db import connection
from django.db.models import Model

from rooms import models
from rooms.contract.table import Seat
from rooms.state import time_and_chance
from rooms.state.match import MatchState

Value = str | float | None
Row = Any  # A named tuple of the columns asked for.
_REVISION = "SELECT revision FROM rooms_room WHERE id = %s"


def revision(room_id: int) -> int:
    return int(select_room(_REVISION, room_id).revision)


def lock_room(room_id: int) -> int:
    """Locks a room's row until the transaction ends, and returns its revision.

    SQLite has no row locks. There, the transaction already holds the database's one write lock.
    """
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    return int(select_room(_REVISION + lock, room_id).revision)


def set_revision(room_id: int, revision: int) -> None:
    _run(
        "UPDATE rooms_room SET revision = %s, changed_at = %s WHERE id = %s",
        revision,
        time_and_chance.now(),
        room_id,
    )


def count_tap(device: int) -> None:
    _run(
        "UPDATE rooms_device SET taps = taps + 1, seen_at = %s WHERE id = %s",
        time_and_chance.now(),
        device,
    )


def mark_seen(devices: Collection[int], seconds_ago: float = 0) -> None:
    if devices:
        at = time_and_chance.now() - seconds_ago
        sql = "UPDATE rooms_device SET seen_at = %s WHERE seen_at < %s AND id IN "
        _run(sql + _blanks(devices), at, at, *devices)


def save_match(match: MatchState, snapshot: str, points: Mapping[Seat, int] | None) -> None:
    _run(
        "UPDATE rooms_match SET snapshot = %s, points = %s, step = %s, waiting_named = %s,"
        " paused_at = %s, paused_for = %s, paused_itself = %s WHERE id = %s",
        *(snapshot, None if points is None else json.dumps(dict(points))),
        *(match.step, match.waiting_named, match.paused_at, match.paused_for),
        *(match.paused_itself, match.id),
    )


def save_picks(match: MatchState) -> None:
    _run("UPDATE rooms_match SET picks = %s WHERE id = %s", json.dumps(match.picks), match.id)


def log_move(match: MatchState, verb: str, seat: Seat | None = None, /, **detail: object) -> None:
    row = (match.id, time_and_chance.now(), seat, verb, json.dumps(detail))
    insert(models.Move, "match_id, at, seat, verb, detail", [row])


def insert(
    model: type[Model], columns: str, rows: Sequence[tuple[Value, ...]], on_conflict: str = ""
) -> None:
    """Inserts rows in one statement, like `bulk_create` but without building model instances."""
    if rows:
        blanks = ", ".join(map(_blanks, rows))
        sql = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {blanks} {on_conflict}"
        _run(sql, *chain(*rows))


def select(sql: str, *values: Value) -> list[Row]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        row = _row_of(" ".join(column[0] for column in cursor.description))
        return [row(*each) for each in cursor.fetchall()]


def select_room(sql: str, *values: Value) -> Row:
    for row in select(sql, *values):
        return row
    raise models.Room.DoesNotExist


@cache
def _row_of(columns: str) -> Any:
    return namedtuple("Row", columns)


def _blanks(values: Collection[Value]) -> str:
    return f"({', '.join(['%s'] * len(values))})"


def _run(sql: str, *values: Value) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
