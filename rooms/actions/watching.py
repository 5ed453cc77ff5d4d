"""Lets watchers in, and applies their taps.

These change nothing that a player's screen shows, so they make no new revision of the room.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction

from rooms import models
from rooms.access.rate_limits import Limit, OverLimit
from rooms.actions import parse, polls, submit
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.state import moves, time_and_chance
from rooms.state.audience import MOST_WATCHERS, AskForSeat, WatcherState
from rooms.state.room import RoomState
from rooms.state.visitor import DeviceRemoved, DoorsClosed, Visitor
from rooms.storage import database_errors, watchers
from rooms.storage.write_lock import write_turn

_KINDS: dict[str, type[Move]] = {kind.verb(): kind for kind in (moves.Pick, AskForSeat)}


class WatcherTap(NamedTuple):
    watcher: WatcherState
    visitor: Visitor
    form: parse.Form


def must_be_welcome(room: RoomState, visitor: Visitor) -> None:
    if room.has_removed(visitor):
        raise DeviceRemoved
    if room.switches.no_watchers:
        raise DoorsClosed(_("The host has closed this room to watchers."))


def enter(room: RoomState, visitor: Visitor) -> WatcherState:
    """Returns the visitor as a watcher. A locked room takes only those who have watched before."""
    must_be_welcome(room, visitor)
    now = time_and_chance.now()
    watcher = models.Watcher.objects.filter(room=room.id, key=visitor.key).first()
    if watcher is None:
        _must_have_room(room, visitor)
        with write_turn():
            watcher, _new = models.Watcher.objects.get_or_create(
                {"seen_at": now}, room_id=room.id, key=visitor.key
            )
    elif watcher.seen_at < now - watchers.MARK_EVERY:
        mark(room.id, here=[watcher.key])
    return watchers.state_of(watcher, [view.match.id for view in room.views if view.match])


def mark(room_id: int, here: Collection[str] = (), gone: Collection[str] = ()) -> None:
    """Records who is still watching and who has gone, if the database can."""
    with database_errors.skip_if_refused(), write_turn(optional=True), transaction.atomic():
        watchers.mark(room_id, here, here=True)
        watchers.mark(room_id, gone, here=False)


def taps(known: RoomState, batch: Sequence[WatcherTap]) -> list[WatcherState | Refused]:
    """Applies many taps in one commit. For each, it returns the watcher after it, or a refusal.

    It holds the room's lock, so no pick can be stored after its poll has closed.
    """
    outcomes: list[WatcherState | Refused] = []
    picks: dict[tuple[int, str, int], Seat] = {}
    with write_turn(), transaction.atomic():
        room = submit.lock(known.id, known)
        for tap in batch:
            try:
                outcomes.append(_apply(room.seen_by(tap.visitor), tap, picks))
            except Refused as refusal:
                outcomes.append(refusal)
        watchers.save_picks(picks)
    return outcomes


def _apply(
    room: RoomState, tap: WatcherTap, picks: dict[tuple[int, str, int], Seat]
) -> WatcherState:
    watcher = tap.watcher
    Limit.TAPS.count(watcher.key)
    must_be_welcome(room, tap.visitor)
    kind = _KINDS.get(parse.field_value(tap.form, "do"))
    match parse.move(tap.form, kind) if kind else None:
        case moves.Pick() as pick if room.match:
            polls.check(room, pick)
            picks[room.match.id, watcher.key, pick.poll] = pick.seat
            return replace(watcher, picks={**watcher.picks, (room.match.id, pick.poll): pick.seat})
        case AskForSeat(asking):
            if asking and (reason := room.members.no_seat_left):
                raise Refused(reason)
            row = models.Watcher.objects.filter(room=room.id, key=watcher.key)
            row.update(asked_at=time_and_chance.now() if asking else None)
            return replace(watcher, asking=asking)
    raise not_now()


def _must_have_room(room: RoomState, visitor: Visitor) -> None:
    if not visitor.key:
        raise Refused(_("Parlour needs a cookie to keep your seat. Allow cookies and reload."))
    if room.locked:
        raise DoorsClosed(_("This room is locked. Ask the host to unlock it."))
    if watchers.present(room.id).count() >= MOST_WATCHERS:
        raise OverLimit(
            _("This room has all the watchers it can hold: %(most)s.", most=MOST_WATCHERS)
        )
    Limit.NEW_WATCHERS.count(room.id)
