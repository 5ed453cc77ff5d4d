"""Plays the stand-ins' seats, each from its own screen, as a part of the one writer."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import replace

from django.utils import translation

from rooms.actions import play
from rooms.contract.moves import Refused
from rooms.contract.parts import Screen
from rooms.contract.stand_ins import Intent, Memory, StandIns
from rooms.contract.table import Seat, Viewer
from rooms.state import time_and_chance
from rooms.state.room import RoomState
from rooms.state.stand_ins import CODEC, DEVICE_KEY, StandInsState
from rooms.storage import update

logger = logging.getLogger(__name__)
_ROOM_PAGE = Viewer(is_host=True, on_tv=True)


def look(room: RoomState) -> RoomState:
    """Shows each stand-in its screen after a change, and stores when the next will move."""
    if room.stand_ins is None:
        return room
    after = StandInsState()
    if room.under_way and (players := room.game.stand_ins):
        known = room.stand_ins.memories if room.stand_ins.deal == room.deals else {}
        memories = {
            seat: players.remember(screen, known.get(seat, ()))
            for seat, screen in _screens(room).items()
        }
        waits = [intent.seconds for _by, intent in _intents(room, players, memories)]
        due = time_and_chance.now() + min(waits) if waits else None
        after = StandInsState(room.deals, memories, due)
    update.room(room, stand_ins=CODEC.dump(after))
    return replace(room, stand_ins=after)


def move_if_due(room: RoomState) -> RoomState:
    """Makes the move of whichever stand-in is quickest, if its time has come."""
    if room.stand_ins is None or not room.stand_in_is_due(time_and_chance.now()):
        return room
    players, memories = room.game.stand_ins, room.stand_ins.memories
    room = replace(room, stand_ins=replace(room.stand_ins, due=None))
    if players and (intents := list(_intents(room, players, memories))):
        by, intent = min(intents, key=lambda each: each[1].seconds)
        try:
            return play.apply(room, intent.move, by)
        except Refused:
            logger.warning("room=%s refused a stand-in's %s", room.id, intent.move.verb())
    return room


def _intents(
    room: RoomState, players: StandIns, memories: Mapping[Seat, Memory]
) -> Iterator[tuple[Viewer, Intent]]:
    for seat, screen in _screens(room).items():
        with translation.override(room.language):  # For the clues that they type.
            intent = players.decide(screen, memories.get(seat, ()), time_and_chance.rng)
        if intent and not intent.move.host_only:
            yield _sitting_at(seat), intent
    if intent := players.host(_screen(room, _ROOM_PAGE)):
        yield _ROOM_PAGE, intent


def _screens(room: RoomState) -> dict[Seat, Screen]:
    seats = (seat for seat in room.seats_on(room.devices[DEVICE_KEY]) if seat in room.in_match)
    return {seat: _screen(room, _sitting_at(seat))._replace(tools=()) for seat in seats}


def _screen(room: RoomState, viewer: Viewer) -> Screen:
    return room.game.screen(play.current(room).state, viewer, room.people)


def _sitting_at(seat: Seat) -> Viewer:
    return Viewer(seat, frozenset([seat]))
