"""Checks a tap and applies it. This is the one way to change a room.

It locks the room, fires any clock that has run out, checks that the tap is current and allowed,
applies it, and commits.
"""

from dataclasses import dataclass, replace

from django.db import transaction
from django.utils import translation

from rooms.access.rate_limits import Limit
from rooms.actions import dispatch, parse, play, screening, stand_ins
from rooms.contract.moves import Move, Refused
from rooms.contract.words import _
from rooms.state import moves, time_and_chance
from rooms.state.presence import Presence
from rooms.state.room import RoomState
from rooms.state.visitor import DeviceRemoved, Visitor
from rooms.storage import database_errors, load, sql
from rooms.storage.write_lock import write_turn


@dataclass(frozen=True)
class Outcome:
    """The room after a tap. If the tap was refused, `move` is what it asked for."""

    room: RoomState
    changed: bool
    move: Move | None = None
    refusal: Refused | None = None


def catch_up(room_id: int) -> Outcome:
    """Returns the room as it is now, after firing any clock that has run out.

    If the database can't store that, the room is returned with its clock at zero.
    """
    room = load.room(room_id)
    if sql.revision(room_id) != room.revision:  # It changed while it was being read.
        with write_turn():
            return _fire_overdue(room)
    if room.must_catch_up(time_and_chance.now()):
        with database_errors.skip_if_refused(), write_turn(optional=True):
            return _fire_overdue(room)
    return Outcome(room, changed=False)


def tap(
    room_id: int, visitor: Visitor, form: parse.Form, known: RoomState | None = None
) -> Outcome:
    """Applies a submitted form. `known` is used in place of a read if it is still current."""
    Limit.TAPS.count(visitor.key or visitor.address)
    move = None
    with write_turn(), transaction.atomic():
        before = lock(room_id, known)
        room = play.fire_overdue(before)
        try:
            move = parse.move(form, parse.kind_of(form, room.game))
            parse.check_sizes(move)
            scope = _scope(room, move, visitor)
            _must_be_allowed(scope, visitor, move, parse.field_value(form, "step"))
            screening.check_move(room, move)
            room = _apply(scope, move, visitor).whole
        except Refused as refusal:
            return replace(_commit(before, room), move=move, refusal=refusal)
        if move.counts_as_a_tap:
            room = _count_tap(room, visitor)
        return _commit(before, play.fire_overdue(room))


def _fire_overdue(known: RoomState) -> Outcome:
    with transaction.atomic():
        before = lock(known.id, known)
        room = play.fire_overdue(before)
        return _commit(before, stand_ins.move_if_due(room) if room is before else room)


def lock(room_id: int, known: RoomState | None) -> RoomState:
    """Locks a room until the transaction ends, and returns it, as `known` if that is current."""
    revision = sql.lock_room(room_id)
    return known if known and known.revision == revision else load.room(room_id)


def _scope(room: RoomState, move: Move, visitor: Visitor) -> RoomState:
    """Returns the tapper's own table for a move that concerns one, and else the whole room."""
    at_table = type(move) in room.game.moves or isinstance(move, moves.AtTable)
    return room.seen_by(visitor) if at_table else room


def _must_be_allowed(room: RoomState, visitor: Visitor, move: Move, step: str) -> None:
    if room.has_removed(visitor):
        raise DeviceRemoved
    if move.host_only and not room.in_game(room.viewer(visitor)).is_host:
        raise Refused(_("Only the host can do that."))
    if move.needs_a_step and step != room.step(visitor, timely=move.timely):
        raise Refused(_("Things had already moved on. This is the screen now."))


def _apply(room: RoomState, move: Move, visitor: Visitor) -> RoomState:
    if type(move) in room.game.moves:
        return play.apply(room, move, room.viewer(visitor))
    # A savepoint, since these moves may write rows and then refuse.
    with transaction.atomic(), translation.override(room.language):
        return dispatch.room_move(room, move, visitor)


def _count_tap(room: RoomState, visitor: Visitor) -> RoomState:
    device = room.devices.get(visitor.key)
    if device is None:
        return room
    sql.count_tap(device.id)
    if device.presence is not Presence.HERE:
        return load.room(room.id)
    return replace(room, taps={**room.taps, device.key: room.taps[device.key] + 1})


def _commit(before: RoomState, after: RoomState) -> Outcome:
    if after is before:
        return Outcome(before, changed=False)
    revision = before.revision + 1
    sql.set_revision(before.id, revision)
    return Outcome(replace(stand_ins.look(after), revision=revision), changed=True)
