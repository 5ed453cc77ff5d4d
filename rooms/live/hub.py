"""Holds a live room in memory, runs its clock, and sends each change to all of its sockets."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from math import inf
from typing import Protocol

from django.conf import settings

from rooms import models
from rooms.actions import parse, submit
from rooms.contract import sharing
from rooms.contract.parts import Parts
from rooms.live import broadcast, metrics
from rooms.live.database import in_database
from rooms.live.ticker import Ticker
from rooms.screens import page
from rooms.state import time_and_chance
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 4
_RETRY_SECONDS = 1
_CHECK_SOCKETS_SECONDS = 3.5


class Socket(Protocol):
    """What a hub needs from each consumer. No method may wait for the network or the database."""

    visitor: Visitor

    @property
    def silent_for(self) -> float: ...
    async def draw(self, room: RoomState, faces: Parts) -> None: ...
    async def tick(self, faces: Parts) -> None: ...
    async def deliver(self) -> None: ...
    async def send_away(self) -> None: ...
    async def check(self) -> None:
        """Does the socket's housekeeping, such as hanging up on a silent page."""


class Hub:
    """One room's sockets in this process, and the latest state of that room."""

    def __init__(self, room: RoomState, ticker: Ticker) -> None:
        self.room = room
        self.sockets: set[Socket] = set()
        self.taps_in_flight = 0
        self._shared: sharing.Results = {}
        self._ticker, self._checked_at = ticker, 0.0
        self._is_overdue, self._is_closed = asyncio.Event(), False
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._tasks = [
            asyncio.create_task(self._retry_forever(job)) for job in (self._listen, self._catch_up)
        ]
        self._set_alarm()

    def close(self) -> None:
        self._is_closed = True
        self._ticker.forget(self)
        if self._deadline_timer:
            self._deadline_timer.cancel()
        # Break the cycle with the tasks, so that the hub is freed without waiting for the GC.
        while self._tasks:
            self._tasks.pop().cancel()

    async def tap(self, visitor: Visitor, form: parse.Form) -> submit.Outcome:
        began = time.monotonic()
        self.taps_in_flight += 1
        try:
            outcome = await in_database(submit.tap, self.room.id, visitor, form, self.room)
            await self._update(outcome)
        finally:
            self.taps_in_flight -= 1
        metrics.MOVE_TIME.observe(time.monotonic() - began)
        return outcome

    async def welcome(self, socket: Socket) -> None:
        """Sends a socket its first screen."""
        with sharing.within(self._shared):
            await socket.draw(self.room, page.clock_faces(self.room))
        await socket.deliver()

    async def wake(self) -> None:
        """Sends a tick or a heartbeat. Neither needs a query, so they outlast a database outage."""
        await self._check_sockets_if_due()
        faces = page.clock_faces(self.room)
        await self._to_each(lambda socket: socket.tick(faces))
        await self._to_each(lambda socket: socket.deliver())
        self._set_alarm()

    async def refresh(self) -> None:
        try:
            await self._update(await in_database(submit.catch_up, self.room.id))
        except models.Room.DoesNotExist:
            await self._to_each(lambda socket: socket.send_away())

    async def _update(self, outcome: submit.Outcome) -> None:
        if outcome.room.revision >= self.room.revision and outcome.room is not self.room:
            self.room = outcome.room
            await self._show()
            await self._check_sockets_if_due()  # Moves in quick succession keep putting off `wake`.
            self._set_alarm()
        if outcome.changed and settings.REDIS_URL:  # Without Redis, this is the room's only hub.
            await broadcast.announce(outcome.room)

    async def _listen(self) -> None:
        async with aclosing(broadcast.revisions(self.room.id)) as revisions:
            async for revision in revisions:
                if revision > self.room.revision:
                    await self.refresh()

    async def _catch_up(self) -> None:
        """Fires the clock at zero, or moves a stand-in, whenever one is overdue."""
        while await self._is_overdue.wait():
            revision = self.room.revision
            await self.refresh()
            if self.room.revision == revision:  # Perhaps the database would not store the expiry.
                await asyncio.sleep(_RETRY_SECONDS)
            self._is_overdue.clear()
            self._set_alarm()

    def _note_if_overdue(self) -> None:
        if self.room.must_catch_up(time_and_chance.now()):
            self._is_overdue.set()

    def _set_alarm(self) -> None:
        """Asks for the next tick. A deadline gets its own timer, as ticks may run late."""
        if self._is_closed:  # A tap may finish after the last socket has gone.
            return
        self._ticker.wake_in(self._until_next_tick(), self)
        if self._deadline_timer:
            self._deadline_timer.cancel()
        if (left := self._until_deadline()) < inf:
            self._deadline_timer = asyncio.get_running_loop().call_later(
                left, self._note_if_overdue
            )

    async def _show(self) -> None:
        """Draws every socket's screen and then sends them, which is faster than alternating."""
        faces = page.clock_faces(self.room)
        with sharing.within(self._shared):
            await self._to_each(lambda socket: socket.draw(self.room, faces))
        await self._to_each(lambda socket: socket.deliver())

    async def _check_sockets_if_due(self) -> None:
        if time.monotonic() - self._checked_at > _CHECK_SOCKETS_SECONDS:
            self._checked_at = time.monotonic()
            await self._to_each(lambda socket: socket.check())

    async def _to_each(self, tell: Callable[[Socket], Awaitable[None]]) -> None:
        """Calls `tell` for each socket. One that fails is dropped, and its page reconnects."""
        for socket in self._table_by_table():
            try:
                await tell(socket)
            except Exception:
                logger.exception("room=%s gave up on a socket", self.room.id)
                self.sockets.discard(socket)

    def _table_by_table(self) -> list[Socket]:
        """Returns the sockets in an order that lets a table's screens share their work."""
        room = self.room
        if not room.matches:
            return list(self.sockets)
        return sorted(self.sockets, key=lambda socket: room.seen_by(socket.visitor).at_table or 0)

    def _until_next_tick(self) -> float:
        """Returns the time until any table's clock next reads a whole second."""
        now = time_and_chance.now()
        left = [view.deadline - now for view in self.room.views if view.deadline is not None]
        soonest = min((each % 1 for each in left), default=HEARTBEAT_SECONDS / 2)
        return max(soonest, 0.005)

    def _until_deadline(self) -> float:
        """Returns the time until just after a clock runs out, or a stand-in is due."""
        due = min(self.room.deadline or inf, self.room.stand_in_due or inf)
        return due - time_and_chance.now() + 0.005

    async def _retry_forever(self, job: Callable[[], Awaitable[None]]) -> None:
        """Restarts `job` whenever it fails, so that a room outlasts a database outage."""
        while True:
            try:
                await job()
            except Exception:
                logger.exception("room=%s hub will try again", self.room.id)
                await asyncio.sleep(_RETRY_SECONDS)
