"""Reads a room from the database into a `RoomState`.

It uses plain SQL for speed, since it runs for every page load and after every other process's move.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from django.conf import settings
from django.utils.translation import gettext

from rooms.contract.codec import Codec
from rooms.contract.game import AnyGame, Feat
from rooms.contract.moves import Move
from rooms.contract.table import Seat
from rooms.shelf import GAMES
from rooms.state import stand_ins, time_and_chance
from rooms.state.announcements import Announcement
from rooms.state.audience import Audience, Picked
from rooms.state.match import MatchState, Result
from rooms.state.members import DeviceState, Members, PlayerState
from rooms.state.presence import Presence
from rooms.state.room import RoomState
from rooms.state.switches import Switches
from rooms.storage import groups, watchers
from rooms.storage.sql import Row, select, select_room

_MATCH = """
    m.id AS match_id, m.version, m.snapshot, m.step, m.waiting_named, m.paused_at, m.paused_for,
    m.paused_itself, m.redealt, m.picks"""
_WATCHING = "FROM rooms_watcher WHERE room_id = r.id AND seen_at > %s"
_ROOM = f"""
    SELECT r.code, r.revision, r.game, r.options, r.teaching, r.locked, r.code_hidden, r.practice,
        r.ended, r.announcements, r.brisk, r.skips, r.switches, r.held, r.stand_ins, r.group_id,
        r.language, {_MATCH},
        (SELECT COUNT(*) {_WATCHING}) AS watching, (SELECT COUNT(asked_at) {_WATCHING}) AS asking
    FROM rooms_room r LEFT JOIN rooms_match m ON m.id = r.match_id WHERE r.id = %s"""
_AT_TABLES = f"""
    SELECT m."table" AS at_table, {_MATCH} FROM rooms_match m
    WHERE m.room_id = %s AND m."table" IS NOT NULL ORDER BY 1"""
_DEVICES = """
    SELECT id, key, role, founder, passed_round, joined, holder, claim, taps, seen_at, invited,
        claimed_member_id, "table" AS at_table
    FROM rooms_device WHERE room_id = %s ORDER BY id"""
_PLAYERS = """
    SELECT seat, device_id, name, avatar, sitting_out, last_device_id, name_hidden,
        came_back_as, colour, name_locked, member_id
    FROM rooms_player WHERE room_id = %s ORDER BY position"""
_FINISHED = """
    SELECT game, snapshot FROM rooms_match WHERE room_id = %s AND points IS NOT NULL ORDER BY id"""
_RESULTS = """
    SELECT id, game, points, "table" AS at_table FROM rooms_match WHERE room_id = %s ORDER BY id"""


def room(id: int) -> RoomState:
    """Loads a room.

    This takes several queries. A caller that does not hold the room's lock must check afterwards
    that the revision has not changed.
    """
    now = time_and_chance.now()
    row = select_room(_ROOM, *[now - watchers.GONE_AFTER] * 2, id)
    game, devices, results = GAMES[row.game], select(_DEVICES, id), select(_RESULTS, id)
    at_tables = select(_AT_TABLES, id) if any(each.at_table for each in results) else []
    players = tuple(map(_player, select(_PLAYERS, id)))
    announcements = (Announcement(**each) for each in json.loads(row.announcements))
    state = RoomState(
        id,
        row.code,
        row.revision,
        game,
        options(game, json.loads(row.options).get(game.key)),
        row.teaching,
        row.locked,
        row.code_hidden,
        row.practice,
        tuple(each for each in announcements if each.until > now),
        Members({device.key: _device(device, now) for device in devices}, players),
        {device.key: device.taps for device in devices},
        tuple(Result(each.id, each.game, _by_seat(each.points)) for each in results),
        _match(game, row) if row.match_id else None,
        row.ended,
        brisk=row.brisk,
        skips=row.skips,
        stand_ins=stand_ins.CODEC.load(row.stand_ins) if row.stand_ins else None,
        switches=Switches(**json.loads(row.switches)),
        audience=Audience(row.watching, row.asking),
        matches={each.at_table: _match(game, each) for each in at_tables},
        held=row.held,
        language=row.language,
        group=groups.state(row.group_id) if row.group_id and settings.GROUPS else None,
        may_be_kept=settings.GROUPS and not row.group_id and not row.practice,
    )
    if state.match or state.matches:
        return state
    if state.ended:
        state = replace(state, feats=tuple(_feats(id)))
    used_up = game.used_up(id, state.options) if state.results or state.group else None
    # Options that suit the smallest table are the likeliest to suit them all.
    tables = [state.at(number).table for number in state.members.tables]
    table = min(tables, key=lambda each: len(each.seats), default=state.table)
    table = replace(table, people=state.table.people)
    return replace(state, setup=game.setup(state.options, table), used_up=used_up)


@cache
def options_codec(game: AnyGame) -> Codec[Move]:
    return Codec(type(game.default_options))


def _feats(room_id: int) -> Iterator[Feat]:
    for row in select(_FINISHED, room_id):
        game = GAMES[row.game]
        yield from game.feats(game.codec.load(row.snapshot))


def options(game: AnyGame, stored: str | None) -> Move:
    return options_codec(game).load(stored) if stored else game.default_options


def _device(row: Row, now: float) -> DeviceState:
    presence = Presence.since(row.seen_at, now)
    return DeviceState(
        row.id,
        row.key,
        row.role,
        row.founder,
        row.passed_round,
        row.holder,
        row.claim,
        presence,
        row.joined,
        row.at_table,
        row.invited,
        row.claimed_member_id,
    )


def _player(row: Row) -> PlayerState:
    """Builds a player. A hidden name is replaced here, so that no screen can show it."""
    player = PlayerState(*row)
    return replace(player, name=gettext("Someone")) if player.name_hidden else player


def _match(game: AnyGame, row: Row) -> MatchState:
    if row.version != game.version:
        raise ValueError(f"Match {row.match_id} is stored as version {row.version} of {game.key}.")
    state = game.codec.load(row.snapshot)
    return MatchState(
        row.match_id,
        state,
        row.step,
        row.waiting_named,
        row.paused_at,
        row.paused_for,
        row.paused_itself,
        row.redealt,
        tuple(Picked(*each) for each in json.loads(row.picks)),
    )


def _by_seat(points: str | None) -> dict[Seat, int] | None:
    return None if points is None else {int(seat): won for seat, won in json.loads(points).items()}
