"""Keeps one hub for each room that has a socket in this process.

Every few seconds it reconciles the hubs with the database: it records which devices are still
connected, and refreshes any hub that has missed a change.
"""

import asyncio
import logging
import time
from collections.abc import Collection, Iterable, Mapping
from heapq import nsmallest
from weakref import WeakValueDictionary

from rooms import models
from rooms.access.lookup import FoundRoom
from rooms.actions import submit
from rooms.live import broadcast
from rooms.live.database import in_database
from rooms.live.hub import Hub, Socket
from rooms.live.ticker import Ticker
from rooms.state import time_and_chance
from rooms.state.audience import Audience
from rooms.state.presence import Presence
from rooms.storage import presence, watchers

logger = logging.getLogger(__name__)
RECONCILE_SECONDS = 5
_HANDSHAKES_AT_ONCE = 16
_ROOMS_A_QUERY = 50
_REST_SECONDS = 0.2
# A room that is due within this time joins a batch. Once one is this late, the rests are skipped.
_LEEWAY_SECONDS = 2


class HubRegistry:
    def __init__(self) -> None:
        self._hubs: dict[int, Hub] = {}
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._ticker = Ticker()
        self._reconciler: asyncio.Task[None] | None = None
        self._due: dict[int, float] = {}
        # Handshakes take turns, so that a crowd that reconnects together doesn't hold up taps.
        self.handshake_slots = asyncio.Semaphore(_HANDSHAKES_AT_ONCE)
        # Watchers queue apart, so that no player waits behind them.
        self.watcher_handshakes = asyncio.Semaphore(2)

    @property
    def count(self) -> int:
        return len(self._hubs)

    async def enter(self, found: FoundRoom, socket: Socket) -> Hub:
        hub = self._hubs.get(found.id) or await self._open(found.id)
        hub.sockets.add(socket)
        if self._reconciler is None:
            self._reconciler = asyncio.create_task(self._reconcile_forever())
        device = hub.room.devices.get(socket.visitor.key)
        if found.revision > hub.room.revision or (
            device and device.id in hub.room.members.absentees
        ):
            self._due[found.id] = min(self._due[found.id], time.monotonic())
        return hub

    async def _open(self, room_id: int) -> Hub:
        """Returns a room's hub. When many sockets arrive together, only the first loads it."""
        async with self._opening.setdefault(room_id, asyncio.Lock()):
            if room_id not in self._hubs:
                outcome = await in_database(submit.catch_up, room_id)
                if outcome.changed:
                    await broadcast.announce(outcome.room)
                self._hubs[room_id] = Hub(outcome.room, self._ticker)
                self._due[room_id] = time.monotonic() + RECONCILE_SECONDS
            return self._hubs[room_id]

    def leave(self, hub: Hub, socket: Socket) -> None:
        hub.sockets.discard(socket)
        if not hub.sockets and self._hubs.get(hub.room.id) is hub:
            hub.close()
            del self._hubs[hub.room.id], self._due[hub.room.id]
        if not self._hubs and self._reconciler:
            self._reconciler.cancel()
            self._reconciler = None

    async def reconcile(self, rooms: Collection[int] | None = None) -> None:
        """Reconciles the hubs of some rooms, or of all."""
        hubs = dict(self._hubs) if rooms is None else {each: self._hubs[each] for each in rooms}
        self._due |= dict.fromkeys(hubs, time.monotonic() + RECONCILE_SECONDS)
        revisions, absentees, audiences = await in_database(
            _read_current, list(hubs), _silences(hubs.values())
        )
        for room_id, hub in hubs.items():
            room = hub.room
            if (
                revisions.get(room_id, float("inf")) > room.revision
                or absentees.get(room_id, {}) != room.members.absentees
                or audiences.get(room_id, Audience()) != room.audience
                or any(each.until <= time_and_chance.now() for each in room.announcements)
            ):
                try:
                    await hub.refresh()
                except Exception:  # The rooms after this one must still get their turn.
                    logger.exception("room=%s could not be refreshed", room_id)

    async def _reconcile_forever(self) -> None:
        """Takes a batch of rooms at a time and then rests, so that taps never wait for them all."""
        while True:
            if self._overdue_by() < _LEEWAY_SECONDS:
                await asyncio.sleep(_REST_SECONDS)
            if self._overdue_by() >= 0:
                try:
                    await self.reconcile(self._next_batch())
                except Exception:
                    logger.exception("reconciling the hubs failed, and will be tried again")

    def _overdue_by(self) -> float:
        return time.monotonic() - min(self._due.values(), default=float("inf"))

    def _next_batch(self) -> list[int]:
        soon = time.monotonic() + _LEEWAY_SECONDS
        rooms = [room_id for room_id, due in self._due.items() if due < soon]
        return nsmallest(_ROOMS_A_QUERY, rooms, key=self._due.__getitem__)


def _silences(hubs: Iterable[Hub]) -> dict[int, float]:
    """Returns, for each connected device, the seconds since any of its pages last answered."""
    found: dict[int, float] = {}
    for hub in hubs:
        for socket in hub.sockets:
            if device := hub.room.devices.get(socket.visitor.key):
                found[device.id] = min(socket.silent_for, found.get(device.id, float("inf")))
    return found


def _read_current(
    rooms: Collection[int], silences: Mapping[int, float]
) -> tuple[dict[int, int], dict[int, dict[int, Presence]], dict[int, Audience]]:
    presence.mark_heard(silences)
    revisions = models.Room.objects.filter(pk__in=rooms).values_list("pk", "revision")
    return dict(revisions), presence.absentees(rooms), watchers.audiences(rooms)


hubs = HubRegistry()
