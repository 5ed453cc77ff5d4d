"""Serves all of a room's watchers in this process, in the gaps between its players' taps.

To the hub, the whole audience is one socket that takes no time. The stage is drawn once for each
language, and sent to a few watchers at a time. One who is served late skips to the latest screen.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from itertools import islice
from typing import Protocol, TypeVar

from django.db import Error

from rooms import models
from rooms.access.lookup import FoundRoom
from rooms.actions import parse, watching
from rooms.contract.moves import Refused
from rooms.contract.parts import Parts
from rooms.live.database import in_database, soon
from rooms.live.hub import Hub
from rooms.live.registry import hubs
from rooms.rendering.regions import SharedRegions
from rooms.screens import audience as screens
from rooms.screens import stage
from rooms.screens.parts import TRY_AGAIN
from rooms.state.audience import WatcherState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import watchers

logger = logging.getLogger(__name__)
T = TypeVar("T")
Outcome = WatcherState | Refused

_SOCKETS_A_TURN = 10
_REST_SECONDS = 0.002
_MOST_RESTS = 5  # So that watchers are served even while taps never stop.
_GATHER_TAPS_SECONDS = 0.1
# A player's tap may have to wait for one commit, so each is kept to a millisecond or two.
_PICKS_A_COMMIT = 25
_MARKS_A_COMMIT = 100


class WatcherSocket(Protocol):
    """What an audience needs from each consumer."""

    visitor: Visitor
    watcher: WatcherState

    async def show(self, audience: "Audience") -> None: ...
    async def send_away(self) -> None: ...


class Audience:
    """One room's watchers in this process."""

    visitor = Visitor("")
    silent_for = 0.0
    hub: Hub

    def __init__(self, room_id: int) -> None:
        self._room_id = room_id
        self._sockets: dict[WatcherSocket, None] = {}
        self._taps: dict[asyncio.Future[Outcome], watching.WatcherTap] = {}
        self._marked_at: dict[str, float] = {}
        self._gone: set[str] = set()
        self._stages: dict[tuple[int | None, str], SharedRegions] = {}
        self._fresh: set[tuple[int | None, str]] = set()
        self._own_taps: dict[object, Parts] = {}
        self._to_show, self._to_store = asyncio.Event(), asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def room(self) -> RoomState:
        return self.hub.room

    async def enter(self, found: FoundRoom, socket: WatcherSocket) -> None:
        self._sockets[socket] = None
        self.hub = await hubs.enter(found, self)
        if not self._tasks:
            jobs = (self._to_show, self._show_all), (self._to_store, self._store)
            self._tasks = [asyncio.create_task(self._whenever(*job)) for job in jobs]

    def leave(self, socket: WatcherSocket) -> None:
        self._sockets.pop(socket, None)
        self._gone.add(socket.visitor.key)
        if self._sockets:
            self._to_store.set()
        else:
            self._close()

    async def tap(self, socket: WatcherSocket, form: parse.Form) -> Outcome:
        """Waits until a tap has been stored with others, or refused."""
        answer = asyncio.Future[Outcome]()
        self._taps[answer] = watching.WatcherTap(socket.watcher, socket.visitor, form)
        self._to_store.set()
        return await answer

    def stage(self, table: int | None, language: str) -> SharedRegions:
        """Returns the stage of a table, or of the whole room, as it is now."""
        key = table, language
        regions = self._stages.get(key) or self._stages.setdefault(key, SharedRegions(language))
        if key not in self._fresh:
            self._fresh.add(key)
            shown = stage.for_watchers(self.room, table)
            del shown.regions["taps"]  # Each watcher has their own.
            regions.show(shown)
        return regions

    def own_taps(self, view: RoomState, watcher: WatcherState) -> Parts:
        """Returns a watcher's buttons, built once for all who have made the same choices."""
        if watcher.key in view.devices:
            return screens.own_taps(view, watcher)
        same = view.at_table, watcher.asking, *watcher.picks.items()
        if same not in self._own_taps:
            self._own_taps[same] = screens.own_taps(view, watcher)
        return self._own_taps[same]

    async def draw(self, room: RoomState, faces: Parts) -> None:
        self._own_taps.clear()
        self._fresh.clear()

    async def tick(self, faces: Parts) -> None:
        self._fresh.clear()

    async def deliver(self) -> None:
        self._to_show.set()

    async def check(self) -> None:
        self._to_store.set()

    async def send_away(self) -> None:
        for socket in list(self._sockets):
            await socket.send_away()

    async def _show_all(self) -> None:
        async for socket in self._in_turns(list(self._sockets)):
            await socket.show(self)

    async def _store(self) -> None:
        await asyncio.sleep(_GATHER_TAPS_SECONDS)
        while self._taps:
            await self._rest()
            await self._store_taps(list(islice(self._taps, _PICKS_A_COMMIT)))
        await self._store_presence()

    async def _store_taps(self, answers: list[asyncio.Future[Outcome]]) -> None:
        batch = [self._taps.pop(answer) for answer in answers]
        outcomes: list[Outcome] = [Refused(TRY_AGAIN)] * len(batch)
        try:
            outcomes = await in_database(watching.taps, self.room, batch)
        except (Error, models.Room.DoesNotExist):
            pass
        except Exception:  # Each socket is waiting, so it must be answered even now.
            logger.exception("room=%s could not store its watchers' taps", self._room_id)
        async for answer, outcome in self._in_turns(zip(answers, outcomes, strict=True)):
            if not answer.cancelled():
                answer.set_result(outcome)

    async def _store_presence(self) -> None:
        """Marks those who have gone, and those who were last marked a while ago."""
        now, here = time.monotonic(), {socket.visitor.key for socket in self._sockets}
        gone, self._gone = self._gone - here, set()
        self._marked_at = {key: self._marked_at.get(key, now) for key in here}
        due = [key for key, at in self._marked_at.items() if now - at > watchers.MARK_EVERY / 2]
        self._marked_at |= dict.fromkeys(due, now)
        while due or gone:
            await self._rest()
            await in_database(watching.mark, self._room_id, due[:_MARKS_A_COMMIT], gone)
            due, gone = due[_MARKS_A_COMMIT:], set()

    async def _in_turns(self, items: Iterable[T]) -> AsyncIterator[T]:
        """Yields a few items at a time, and rests between them."""
        for number, item in enumerate(items):
            if number % _SOCKETS_A_TURN == 0:
                await self._rest()
            yield item

    async def _rest(self) -> None:
        """Lets other work run, for longer while a player's tap is on its way."""
        for _ in range(_MOST_RESTS):
            await asyncio.sleep(_REST_SECONDS)
            if not self.hub.taps_in_flight:
                return

    async def _whenever(self, due: asyncio.Event, job: Callable[[], Awaitable[None]]) -> None:
        while await due.wait():
            due.clear()
            try:
                await job()
            except Exception:
                logger.exception("room=%s could not serve its watchers", self._room_id)

    def _close(self) -> None:
        del _audiences[self._room_id]
        if self._tasks:
            hubs.leave(self.hub, self)
            soon(watching.mark, self._room_id, (), self._gone)
        while self._tasks:
            self._tasks.pop().cancel()


_audiences: dict[int, Audience] = {}


def audience_of(room_id: int) -> Audience:
    if room_id not in _audiences:
        _audiences[room_id] = Audience(room_id)
    return _audiences[room_id]
