"""Copies a room that was really played, because playing hundreds would take the whole run."""

import secrets
import sqlite3
import time
from contextlib import closing, contextmanager
from itertools import product

import psycopg

from rooms.access.cookies import DEVICE, device_key

_OF_A_MATCH = ("rooms_move", "games_adoption", "games_reveal")
MATCHES_AN_EVENING = 25  # This keeps 100,000 matches within the limit on rooms.
# A copy's code has a vowel, so it can't clash with a real one.
_codes = ("A" + "".join(letters) for letters in product("BCDFGHJKLMNPRSTVWXYZ", repeat=4))


def copy_rooms(server, code, times):
    """Each copy's code, and its devices' cookies in the order that they came in."""
    with _database(server) as database:
        return [_copy_room(database, code, matches=1) for _ in range(times)]


def add_history(server, code, matches):
    """Copies the room's finished match, log and tree included, into other rooms."""
    with _database(server) as database:
        for done in range(0, matches, MATCHES_AN_EVENING):
            _copy_room(database, code, min(MATCHES_AN_EVENING, matches - done))


class _PostgreSQL(psycopg.Connection):
    """Takes SQLite's marks for parameters."""

    def execute(self, sql, values=None):
        return super().execute(sql.replace("?", "%s"), values)


def _database(server):
    url = server.env.get("DATABASE_URL")
    return _PostgreSQL.connect(url) if url else _sqlite(server)


@contextmanager
def _sqlite(server):
    with closing(sqlite3.connect(server.data_dir / "parlour.sqlite3", timeout=60)) as database:
        with database:
            yield database
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _copy_room(database, original, matches):
    find = "SELECT id, match_id FROM rooms_room WHERE code = ?"
    old_room, old_match = database.execute(find, [original]).fetchone()
    code = next(_codes)
    room = _copy(database, "rooms_room", ("id", old_room), code=code, match_id=None)
    devices = database.execute(
        "SELECT id FROM rooms_device WHERE room_id = ? ORDER BY id", [old_room]
    )
    cookies = []
    for (old,) in devices.fetchall():
        token = secrets.token_urlsafe(32)
        cookies.append(f"{DEVICE}={token}")
        fresh = {"key": device_key({DEVICE: token}), "seen_at": time.time()}
        device = _copy(database, "rooms_device", ("id", old), room_id=room, **fresh)
        _copy(database, "rooms_player", ("device_id", old), room_id=room, device_id=device)
    # With the same names, one room's cached drawings would serve them all.
    database.execute(
        "UPDATE rooms_player SET name = ? || ' ' || seat WHERE room_id = ?", [code, room]
    )
    for _ in range(matches):
        match = _copy(database, "rooms_match", ("id", old_match), room_id=room)
        for table in _OF_A_MATCH:
            _copy(database, table, ("match_id", old_match), match_id=match)
    database.execute("UPDATE rooms_room SET match_id = ? WHERE id = ?", [match, room])
    return code, cookies


def _copy(database, table, where, **changes):
    """Copies the rows `where` a column has a value, and returns the last new id."""
    described = database.execute(f"SELECT * FROM {table} LIMIT 0").description
    columns = [column[0] for column in described if column[0] != "id"]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join("?" if column in changes else f'"{column}"' for column in columns)
    added = database.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} FROM {table} WHERE {where[0]} = ?"
        " RETURNING id",
        [*(changes[column] for column in columns if column in changes), where[1]],
    )
    return max((new for (new,) in added.fetchall()), default=None)
