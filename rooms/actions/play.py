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
from rooms.state.match import MatchState, Result
from rooms.state.members import DeviceState
from rooms.state.room import RoomState
from rooms.state.rude_words import is_rude
from rooms.storage import past_games, sql, watchers

logger = logging.getLogger(__name__)


def scene(room: RoomState) -> Scene:
    """Returns the time, chance and presence that the rules may use."""
    now = room.match.game_time(time_and_chance.now()) if room.match else time_and_chance.now()
    return Scene(
        now,
        time_and_chance.rng,
        room.members.present,
        room.switches.slow_clocks,
        must_hide=lambda typed: room.switches.family_friendly and is_rude(typed),
    )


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
    while room.is_overdue(now := time_and_chance.now()):
        room = _expire(next(view for view in room.views if view.is_overdue(now))).whole
    return room


def _expire(room: RoomState) -> RoomState:
    match, at = current(room), scene(room)
    # Converting to game time may round down, yet the rules must see the deadline as passed.
    at = replace(at, now=max(at.now, room.game.deadline(match.state) or 0))
    state = room.game.expire(match.state, at)
    sql.log_move(match, "expire")
    room = _cover_shared_phones(_advance(room, match, state), match, Viewer())
    return pause(room, by_itself=True) if room.game.is_deserted(state) else room


def admit(room: RoomState, seat: Seat) -> RoomState:
    """Deals a latecomer in, if the game allows it. `room` must be seen from their table."""
    if room.match is None or not room.under_way:
        return room.whole
    sql.log_move(room.match, "arrive", seat)
    return _advance(room, room.match, room.game.admit(room.match.state, seat)).whole


def withdraw(room: RoomState, seat: Seat) -> RoomState:
    room = room.around(seat)
    if room.match is None or not room.under_way or seat not in room.in_match:
        return room.whole
    sql.log_move(room.match, "leave", seat)
    return _advance(room, room.match, room.game.leave(room.match.state, seat, scene(room))).whole


def pause(room: RoomState, *, by_itself: bool = False) -> RoomState:
    """Pauses the match, and covers shared phones, which anyone might pick up meanwhile."""
    paused = save(
        room, replace(current(room), paused_at=time_and_chance.now(), paused_itself=by_itself)
    )
    return put_down(paused, room.phones)


def resume(room: RoomState) -> RoomState:
    match = current(room)
    paused_for = match.paused_for + time_and_chance.now() - (match.paused_at or 0)
    return save(room, replace(match, paused_at=None, paused_for=paused_for))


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
        points = room.results[room.deals - 1].points or points
    sql.save_match(match, room.game.codec.dump(match.state), points)
    if points is not None and room.group:
        past_games.save(room, room.game, match.id, match.state, points, is_new=room.under_way)
    matches = room.matches if room.at_table is None else {**room.matches, room.at_table: match}
    results = room.results
    if points is not None:
        result = Result(match.id, room.game.key, points)
        results = tuple(result if each.match == match.id else each for each in results)
    return replace(room, match=match, matches=matches, results=results)


def _advance(room: RoomState, match: MatchState, state: Any) -> RoomState:
    """Stores a new state, and makes the forms on screen stale if its question has changed."""
    game = room.game
    game.record(match.id, match.state, state)
    if game.question(state) != game.question(match.state):
        match = replace(match, step=match.step + 1, waiting_named=False)
    if game.points(state) is not None and room.under_way:
        logger.info("room=%s finished %s", room.id, game.key)
        match = _with_watchers_picks(replace(match, paused_at=None))
    return save(room, replace(match, state=state))


def _with_watchers_picks(match: MatchState) -> MatchState:
    """Copies the watchers' picks into a match that has ended, so that its screens can show them."""
    if counted := watchers.count_picks(match.id):
        match = replace(match, picks=(*(each for each in match.picks if each.by), *counted))
        sql.save_picks(match)
    return match


def _cover_shared_phones(room: RoomState, before: MatchState, tapper: Viewer) -> RoomState:
    """Puts each shared phone down once its holder has nothing more to tap."""
    held = [device for device in room.phones if device.holder in room.players]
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
