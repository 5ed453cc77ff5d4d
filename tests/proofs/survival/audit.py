"""Compares what the phones were told with what the database kept.

A step begins with the device's count of taps, so every tap names the one place in the device's
part of the move log where it may appear.
"""

import json
from collections import Counter
from dataclasses import dataclass

from rooms.access.cookies import device_key

_NOT_LOGGED = ("join", "set_up", "set_table_size", "keep_group", "deal")


@dataclass(frozen=True)
class Diary:
    code: str
    name: str
    cookies: dict
    sent: list
    confirmed: list

    @classmethod
    def of(cls, code, phone):
        return cls(code, phone.name, phone.cookies, phone.sent, phone.confirmed)


def audit(database, diaries, watchers):
    """Every discrepancy, as a line of text."""
    for code in sorted({diary.code for diary in diaries}):
        yield from (f"{code}: {fault}" for fault in _room_faults(database, code))
    for code in sorted({d.code for d in diaries for form in d.sent if form["do"] == "keep_group"}):
        yield from (f"{code}: {fault}" for fault in _group_faults(database, code))
    for diary in diaries:
        yield from (f"{diary.code} {diary.name}: {fault}" for fault in _faults(database, diary))
    for diary in watchers:
        yield from (f"{diary.code} {diary.name}: {f}" for f in _watcher_faults(database, diary))


def _room_faults(database, code):
    (room,) = database.execute("SELECT id FROM rooms_room WHERE code = ?", [code]).fetchone()
    tables = database.execute(
        'SELECT DISTINCT "table" FROM rooms_device d JOIN rooms_player p ON p.device_id = d.id'
        " WHERE d.room_id = ?",
        [room],
    ).fetchall()
    matches = database.execute(
        "SELECT id, points, picks FROM rooms_match WHERE room_id = ?", [room]
    ).fetchall()
    if len(matches) != len(tables):
        yield f"dealt {len(matches)} times at {len(tables)} tables"
    for match, points, picks in matches:
        stored = database.execute(
            "SELECT poll, seat FROM rooms_watcherpick WHERE match_id = ?", [match]
        )
        counted = {(poll, seat): many for poll, seat, by, many in json.loads(picks) if not by}
        if points is None:
            yield "the game did not end"
        elif counted != Counter(stored):
            yield "the picks that the game counted are not those stored"


def _group_faults(database, code):
    """The room's one group has each player once, and each finished game once, with its points."""

    def rows(query):
        return Counter(database.execute(query, {"code": code, "name": f"Group {code}"}))

    group = "(SELECT id FROM rooms_group WHERE name = :name)"
    room = "(SELECT id FROM rooms_room WHERE code = :code)"
    if (groups := rows(f"SELECT * FROM {group} AS found").total()) != 1:
        yield f"was kept as {groups} groups"
    players = rows(f"SELECT member_id, name FROM rooms_player WHERE room_id = {room}")
    if rows(f"SELECT id, name FROM rooms_member WHERE group_id = {group}") != players:
        yield "the group's people are not the room's"
    finished = f"rooms_match m WHERE room_id = {room} AND points IS NOT NULL"
    past = f"rooms_pastgame g JOIN rooms_evening e ON e.id = evening_id AND group_id = {group}"
    kept = rows(f"SELECT match_id, snapshot FROM {past}")
    if kept != rows(f"SELECT id, snapshot FROM {finished}"):
        yield "the group's past games are not the finished games"
    scored = Counter(
        (match, int(seat), won)
        for match, points in rows(f"SELECT id, points FROM {finished}")
        for seat, won in json.loads(points).items()
    )
    seats = f"{past} JOIN rooms_appearance ON past_game_id = g.id"
    if rows(f"SELECT match_id, seat, points FROM {seats}") != scored:
        yield "the group's points are not those scored"


def _watcher_faults(database, diary):
    """A pick names its game by number: the first that the room dealt is 1."""
    stored = database.execute(
        "SELECT (SELECT count(*) FROM rooms_match WHERE room_id = m.room_id AND id <= m.id),"
        " poll, seat FROM rooms_watcherpick p JOIN rooms_match m ON m.id = p.match_id"
        " WHERE key = ?",
        [device_key(diary.cookies)],
    ).fetchall()
    for pick in set(map(pick_of, diary.confirmed)).difference(stored):
        yield f"pick {pick} was confirmed and is lost"
    for pick in set(stored).difference(map(pick_of, diary.sent)):
        yield f"pick {pick} is stored, and was never sent"


def pick_of(form):
    return int(form["deal"]), int(form["poll"]), int(form["seat"])


def _faults(database, diary):
    taps, log = _stored(database, diary)
    in_lobby = taps - len(log)
    logged = dict(enumerate(log, start=in_lobby))

    confirmed = [form for form in diary.confirmed if form["do"] != "join"]
    for place, times in Counter(map(_place, confirmed)).items():
        if times > 1:
            yield f"tap {place} was confirmed {times} times"
    for form in confirmed:
        place = _place(form)
        kept = place < in_lobby if form["do"] in _NOT_LOGGED else _is(form, logged.get(place))
        if not kept:
            yield f"tap {place} ({form['do']}) was confirmed and is lost"

    for place, move in logged.items():
        if not any(_place(form) == place and _is(form, move) for form in diary.sent):
            yield f"{move[0]} is logged as tap {place}, which was never sent"
    if not 1 <= in_lobby <= _most_in_lobby(diary):
        yield f"{taps} taps are counted but {len(log)} moves are logged"


def _stored(database, diary):
    """The device's count of taps, and its moves. The room page's moves have no seat."""
    room, taps, seat = database.execute(
        "SELECT r.id, taps, seat FROM rooms_device d JOIN rooms_room r ON r.id = d.room_id"
        " LEFT JOIN rooms_player p ON p.device_id = d.id WHERE code = ? AND key = ?",
        [diary.code, device_key(diary.cookies)],
    ).fetchone()
    log = database.execute(
        "SELECT verb, detail FROM rooms_move v JOIN rooms_match m ON m.id = v.match_id"
        " WHERE room_id = ? AND coalesce(seat, 0) = ? AND verb != 'expire' ORDER BY v.id",
        [room, seat or 0],
    )
    return taps, [(verb, json.loads(detail)) for verb, detail in log]


def _most_in_lobby(diary):
    joins = sum(form["do"] == "join" for form in diary.sent)
    return joins or len({_place(form) for form in diary.sent if form["do"] in _NOT_LOGGED})


def _place(form):
    return int(form["step"].split(".")[0])


def _is(form, move):
    if move is None:
        return False
    verb, detail = move
    return form["do"] == verb and all(
        form.get(name, "") == ("" if value is None else str(value))
        for name, value in detail.items()
    )
