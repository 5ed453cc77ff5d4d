"""Wakes every room in this process for its ticks, a few at a time, in the gaps between moves.

With a timer for each room, a move would wait behind every tick that fell due before it. A tick
that is late shows the time as it is by then, so an overloaded process sends fewer.
"""

import asyncio
import logging
import time
from contextlib import suppress
from math import ceil, inf
from typing import Protocol

logger = logging.getLogger(__name__)
# Times are rounded up to this, so that a busy process serves many rooms each time it wakes.
_STEP_SECONDS = 0.025
# A turn is a run of ticks, after which any moves that are waiting go first.
_SHORTEST_TURN_SECONDS = 0.001
# A turn may last this share of the wait before it. Without their heartbeats, pages would reconnect.
_LEAST_SHARE = 0.25
_RETRY_SECONDS = 1


class Sleeper(Protocol):
    async def wake(self) -> None:
        """Must not wait for anything, since every other room is waiting for it."""


class Ticker:
    """Its task runs only while some sleeper is waiting to be woken."""

    def __init__(self) -> None:
        self._due: dict[Sleeper, float] = {}
        self._task: asyncio.Task[None] | None = None
        self._sooner, self._sleeps_until = asyncio.Event(), -inf

    def wake_in(self, seconds: float, sleeper: Sleeper) -> None:
        """Wakes `sleeper` once, in place of any time that it asked for before."""
        self._due[sleeper] = ceil((time.monotonic() + seconds) / _STEP_SECONDS) * _STEP_SECONDS
        if self._task is None or self._task.done():
            self._sooner, self._task = asyncio.Event(), asyncio.create_task(self._run())
        elif self._due[sleeper] < self._sleeps_until:
            self._sooner.set()

    def forget(self, sleeper: Sleeper) -> None:
        self._due.pop(sleeper, None)
        if not self._due:
            self._sooner.set()

    async def _run(self) -> None:
        while self._due:
            self._sleeps_until = min(self._due.values())
            self._sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._sleeps_until - time.monotonic()):
                    await self._sooner.wait()
            await self._wake_those_due()

    async def _wake_those_due(self) -> None:
        now = time.monotonic()
        overdue = [sleeper for sleeper, due in self._due.items() if due <= now]
        turn_ends = now + _SHORTEST_TURN_SECONDS
        for sleeper in sorted(overdue, key=self._due.__getitem__):
            if time.monotonic() > turn_ends:
                turn_ends = await _give_way()
            if self._due.get(sleeper, inf) <= now:  # A move may have put it off meanwhile.
                del self._due[sleeper]
                await self._wake(sleeper)

    async def _wake(self, sleeper: Sleeper) -> None:
        try:
            await sleeper.wake()
        except Exception:
            logger.exception("a room failed to tick, and will try again")
            self.wake_in(_RETRY_SECONDS, sleeper)


async def _give_way() -> float:
    """Lets everything else that is ready run, and returns when the next turn must end."""
    began = time.monotonic()
    await asyncio.sleep(0)
    now = time.monotonic()
    return now + max(_SHORTEST_TURN_SECONDS, _LEAST_SHARE * (now - began))
