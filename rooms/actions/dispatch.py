"""Sends each of a room's own moves to the module that carries it out."""

from rooms.actions import arranging, dealing, hosting, phones, polls, seating, tables
from rooms.actions.groups import keeping, places
from rooms.contract.moves import Move
from rooms.state import moves
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import load


def room_move(room: RoomState, move: Move, visitor: Visitor) -> RoomState:
    """Applies a move that is not the game's. Each writes its rows, so the room is read again."""
    if isinstance(move, moves.Seating):
        seating.apply(room, move, visitor)
    elif isinstance(move, moves.Phones):
        phones.apply(room, move, visitor)
    elif isinstance(move, moves.Hosting):
        hosting.apply(room, move, visitor)
    elif isinstance(move, moves.Dealing):
        dealing.apply(room, move)
    elif isinstance(move, moves.Tables):
        tables.apply(room, move)
    elif isinstance(move, moves.Pick):
        polls.apply(room, move, room.viewer(visitor))
    elif isinstance(move, moves.KeepGroup):
        keeping.keep(room, move, visitor)
    elif isinstance(move, moves.Groups):
        places.apply(room, move, visitor)
    elif type(move) in room.game.lobby_moves:
        dealing.play_in_lobby(room, move, visitor)
    else:
        dealing.set_options(room, move)
    after = load.room(room.id)
    if after.group and keeping.keep_up(room, after):
        after = load.room(room.id)
    if not arranging.is_due(room, after):
        return after
    arranging.arrange(after)
    return load.room(room.id)
