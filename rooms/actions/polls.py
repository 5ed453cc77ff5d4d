"""Checks an answer to a game's poll, and stores that of a player who has nothing else to do."""

from dataclasses import replace

from rooms.actions import play
from rooms.contract.moves import Refused, not_now
from rooms.contract.table import Viewer
from rooms.contract.words import _
from rooms.state import moves
from rooms.state.audience import Picked
from rooms.state.room import RoomState
from rooms.storage import sql


def check(room: RoomState, pick: moves.Pick) -> None:
    """Refuses a pick unless it answers the poll that is open now."""
    if room.poll is None or (room.deals, room.poll.number) != (pick.deal, pick.poll):
        raise Refused(_("That question has closed."))
    if pick.seat not in room.poll.choices:
        raise Refused(_("That isn’t one of the choices."))


def apply(room: RoomState, pick: moves.Pick, viewer: Viewer) -> None:
    match, me = play.current(room), viewer.me
    if me is None or not room.is_idle(me):
        raise not_now()
    check(room, pick)
    others = (each for each in match.picks if (each.by, each.poll) != (me, pick.poll))
    sql.save_picks(replace(match, picks=(*others, Picked(pick.poll, pick.seat, me))))
