"""The host's moves for splitting a room into tables, and for running them all at once."""

from rooms.actions import arranging, dealing, play, require
from rooms.contract.moves import Refused, not_now
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import moves, tables
from rooms.state.room import RoomState
from rooms.storage import sql, update


def apply(room: RoomState, move: moves.Tables) -> None:
    match move:
        case moves.SetTableSize(size):
            if size and size not in tables.SIZES:
                raise Refused(_("That isn’t one of the choices."))
            require.between_games(room)
            dealing.to_lobby(room)
            update.switches(room, table_size=size)
        case moves.Reshuffle() if room.is_split:
            require.between_games(room)
            dealing.to_lobby(room)
            arranging.arrange(room, afresh=True)
        case moves.MoveToTable(seat, table) if table in room.members.tables:
            _move(room, require.seat(room, seat), table)
        case moves.StartTables(repeat) if room.is_split:
            dealing.deal_at_tables(room, repeat=bool(repeat))
        case moves.PauseTables(paused) if room.matches and paused != room.held:
            _pause_all(room, paused=paused)
        case moves.EndTables() if room.matches:
            dealing.to_lobby(room)
        case _:
            raise not_now()


def _move(room: RoomState, seat: Seat, table: int) -> None:
    phone, here = room.device_of(seat), room.around(seat)
    if here.under_way and not here.in_match.isdisjoint(room.seats_on(phone)):
        raise Refused(_("%(name)s is in a game. Move them when it ends.", name=room.people[seat]))
    update.device(phone.id, table=table, holder=None)
    for each in room.seats_on(phone):
        if not room.players[each].sitting_out:
            room = play.admit(room.at(table), each)


def _pause_all(room: RoomState, *, paused: bool) -> None:
    update.room(room, held=paused)
    for view in room.views:
        match = play.current(view)
        if view.under_way and paused == (match.paused_at is None):
            sql.log_move(match, "pause" if paused else "resume")
            (play.pause if paused else play.resume)(view)
