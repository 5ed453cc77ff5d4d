"""Runs a game's rules for a move, a leaver or a clock, and stores the new state."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rooms import models
from rooms.actions import parse
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.words import _
from rooms.state import time_and_chance
from rooms.state.members import DeviceState
from rooms.state.room import MatchState, Result, RoomState
from rooms.storage import sql

logger = logging.getLogger(__name__)


def scene(room: RoomState) -> Scene:
    """Returns the time, chance and presence that the rules may use."""
    now = room.match.game_time(time_and_chance.now()) if room.match else time_and_chance.now()
    return Scene(now, time_and_chance.rng, room.members.present, room.switches.slow_clocks)


def current(room: RoomState) -> MatchState:
    if room.match is None:
        raise not_now()
    return room.match


def apply(room: RoomState, move: Move, viewer: Viewer) -> RoomState:
    match = current(room)
    if match.paused_at is not None:
        raise Refused(_("The game is paused."))
    state = room.game.play(match.state, move, room.in_game(viewer), scene(room))
    by = None if move.anonymous else viewer.me
    sql.log_move(match, move.verb(), by, **parse.public_fields(move))
    return _cover_shared_phones(_advance(room, match, state), match, viewer)


def fire_overdue(room: RoomState) -> RoomState:
    """Expires every clock that has run out.

    The next clock starts from now, so a long outage costs a game one expiry and not many.
    """
    while room.is_overdue(time_and_chance.now()):
        match, at = current(room), scene(room)
        # Converting to game time may round down, yet the rules must see the deadline as passed.
        at = replace(at, now=max(at.now, room.game.deadline(match.state) or 0))
        state = room.game.expire(match.state, at)
        sql.log_move(match, "expire")
        room = _cover_shared_phones(_advance(room, match, state), match, Viewer())
        if room.game.is_deserted(state):
            room = pause(room, by_itself=True)
    return room


def admit(room: RoomState, seat: Seat) -> RoomState:
    if room.match is None or not room.under_way:
        return room
    sql.log_move(room.match, "arrive", seat)
    return _advance(room, room.match, room.game.admit(room.match.state, seat))


def withdraw(room: RoomState, seat: Seat) -> RoomState:
    if room.match is None or not room.under_way or seat not in room.in_match:
        return room
    sql.log_move(room.match, "leave", seat)
    return _advance(room, room.match, room.game.leave(room.match.state, seat, scene(room)))


def pause(room: RoomState, *, by_itself: bool = False) -> RoomState:
    """Pauses the match, and covers shared phones, which anyone might pick up meanwhile."""
    paused = save(
        room, replace(current(room), paused_at=time_and_chance.now(), paused_itself=by_itself)
    )
    return put_down(paused, room.devices.values())


def put_down(room: RoomState, phones: Iterable[DeviceState]) -> RoomState:
    """Hides the holder's secrets on each of these shared phones."""
    held = [phone.id for phone in phones if phone.holder is not None]
    if not held:
        return room
    models.Device.objects.filter(pk__in=held).update(holder=None)
    return replace(room, members=room.members.put_down(held))


def save(room: RoomState, match: MatchState) -> RoomState:
    points = room.game.points(match.state)
    if points is not None and room.match and points == room.game.points(room.match.state):
        # The result stands, so it keeps its points even if an earlier release scored it.
        points = room.results[-1].points or points
    sql.save_match(match, room.game.codec.dump(match.state), points)
    if points is None:
        return replace(room, match=match)
    result = Result(match.id, room.game.key, points)
    return replace(room, match=match, results=(*room.results[:-1], result))


def _advance(room: RoomState, match: MatchState, state: Any) -> RoomState:
    """Stores a new state, and makes the forms on screen stale if its question has changed."""
    game = room.game
    game.record(match.id, match.state, state)
    if game.question(state) != game.question(match.state):
        match = replace(match, step=match.step + 1, waiting_named=False)
    if game.points(state) is not None and room.under_way:
        logger.info("room=%s finished %s", room.id, game.key)
        match = replace(match, paused_at=None)
    return save(room, replace(match, state=state))


def _cover_shared_phones(room: RoomState, before: MatchState, tapper: Viewer) -> RoomState:
    """Puts each shared phone down once its holder has nothing more to tap."""
    held = [device for device in room.devices.values() if device.holder in room.players]
    if not held:
        return room
    match = current(room)
    owing = room.game.waiting_for(match.state)
    done = (
        device
        for device in held
        if device.holder not in owing and (device.holder == tapper.me or match.step != before.step)
    )
    return put_down(room, done)
