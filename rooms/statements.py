"""The statements that every move runs, as plain SQL that SQLite and PostgreSQL both accept.

Building these five through the ORM costs several times what running them does.
"""

import json

from django.db import connection

from rooms import models, world
from rooms.contract.table import Seat
from rooms.party import Match


def lock_room(room: int) -> int:
    """Returns its revision. SQLite has no row locks: there the transaction holds the only one."""
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT revision FROM rooms_room WHERE id = %s{lock}", [room])
        row = cursor.fetchone()
    if row is None:
        raise models.Room.DoesNotExist
    return int(row[0])


def set_revision(room: int, revision: int) -> None:
    _run(
        "UPDATE rooms_room SET revision = %s, changed_at = %s WHERE id = %s",
        revision,
        world.now(),
        room,
    )


def count_tap(device: int) -> None:
    _run("UPDATE rooms_device SET taps = taps + 1, seen_at = %s WHERE id = %s", world.now(), device)


def save_match(match: Match, snapshot: str) -> None:
    _run(
        "UPDATE rooms_match SET snapshot = %s, step = %s, naming = %s, paused_at = %s,"
        " paused_for = %s WHERE id = %s",
        *(snapshot, match.step, match.naming, match.paused_at, match.paused_for, match.id),
    )


def log_move(match: Match, verb: str, seat: Seat | None = None, /, **detail: object) -> None:
    _run(
        "INSERT INTO rooms_move (match_id, at, seat, verb, detail) VALUES (%s, %s, %s, %s, %s)",
        *(match.id, world.now(), seat, verb, json.dumps(detail)),
    )


def _run(sql: str, *values: str | float | None) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
