"""Measures how many rooms each server holds, when every room moves once in five seconds."""

import asyncio
import gc
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import inf
from random import Random

from tests.bench import machine
from tests.bench.one_room import percentile
from tests.bench.room import SCREENS, Failed

MOVE_EVERY = 5
GOOD_P99 = 0.1
_OPENED_TOGETHER = 5
_NEARLY_FULL = 0.9
_LEAST_GROWTH, _MOST_GROWTH = 1.1, 6
# A move that restarts a clock takes the place of a tick, so there is never quite one a second.
_FEWEST_TICKS_A_SECOND = 0.85
_LOAD_TOO_BUSY = 0.8
_LOAD_TOO_LATE = 0.025


@dataclass(frozen=True)
class Trial:
    rooms: int
    p99: float = inf
    server_busy: float = 0
    load_busy: float = 0
    load_late: float = 0
    ticks_a_second: float = 0
    memory_per_socket: float = 0
    must_tick: bool = True

    @property
    def held(self):
        """Whether moves were prompt, and not at the cost of ticks."""
        fewest = _FEWEST_TICKS_A_SECOND if self.must_tick else 0
        return self.p99 <= GOOD_P99 and self.ticks_a_second >= fewest

    @property
    def load_was_the_limit(self):
        strained = self.load_busy > _LOAD_TOO_BUSY or self.load_late > _LOAD_TOO_LATE
        return strained and not self.held

    def __str__(self):
        return (
            f"{self.rooms} rooms: p99 {1000 * self.p99:.0f} ms, {self.ticks_a_second:.2f} ticks/s, "
            f"server {self.server_busy:.0%} busy, load {self.load_busy:.0%} busy and up to "
            f"{1000 * self.load_late:.0f} ms late"
        )


async def search(contenders, *, first, most, rounds, within, seconds, stop_at):
    """Adds rooms until too slow, then halves the gap until it is `within` a share of those held.

    The servers take turns. After `stop_at`, none is given more rooms than it has already had.
    """
    trials = {contender.name: [] for contender in contenders}
    for _ in range(rounds):
        may_grow_to = most if time.monotonic() < stop_at else 0
        for contender in contenders:
            done = trials[contender.name]
            if rooms := _next_size(done, may_grow_to, within) if done else first:
                done.append(await _trial(contender, rooms, seconds))
                print(f"{contender.name}, {done[-1]}", file=sys.stderr)
    return {name: _figures(done) for name, done in trials.items()}


@asynccontextmanager
async def opened(rooms, *, paused=False):
    async def open_each(waiting):
        for room in waiting:
            await room.open()
            if not paused:
                await room.ready()

    waiting = iter(rooms)
    openers = [asyncio.create_task(open_each(waiting)) for _ in range(_OPENED_TOGETHER)]
    try:
        await asyncio.gather(*openers)
        yield rooms
    finally:
        for opener in openers:
            opener.cancel()
        for room in rooms:
            room.close()


async def play(rooms, seconds):
    """Plays open rooms for a while. A move that fails takes `inf`, and is its room's last."""
    rng, latencies, lateness, failures = Random(len(rooms)), [], [], Counter()
    start, cpu = time.monotonic(), time.process_time()
    end = start + seconds
    gc.disable()  # The load's own collections would count as the server's delay.
    try:
        await asyncio.gather(
            asyncio.sleep(seconds),
            *(
                _play(room, start + rng.uniform(0, MOVE_EVERY), end, latencies, failures)
                for room in rooms
            ),
            _watch_own_lateness(end, lateness),
        )
    finally:
        gc.enable()
    return {
        "moves": len(latencies),
        "failed": latencies.count(inf),
        "failures": dict(failures),
        "p50_ms": 1000 * percentile(latencies, 50),
        "p99_ms": 1000 * percentile(latencies, 99),
        "load_busy": (time.process_time() - cpu) / (time.monotonic() - start),
        "load_late_ms": 1000 * percentile(lateness, 99),
    }


def _next_size(trials, most, within):
    """Until a trial fails, it aims at whichever limit is nearer: the core, or the p99."""
    held = max((trial.rooms for trial in trials if trial.held), default=0)
    if failed := [trial.rooms for trial in trials if not trial.held]:
        return (held + min(failed)) // 2 if min(failed) - held > max(within * held, 1) else None
    used = max(trials[-1].server_busy / _NEARLY_FULL, trials[-1].p99 / GOOD_P99)
    growth = min(1 / used, _MOST_GROWTH)
    rooms = min(round(held * max(growth, _LEAST_GROWTH)), most)
    return rooms if rooms > held else None


def _figures(trials):
    """Sums up the trials. Memory is from the first, since later ones reuse what it freed."""
    failures = [trial for trial in trials if not trial.held]
    least = min(failures, key=lambda trial: trial.rooms, default=None)
    return {
        "kb_per_socket": trials[0].memory_per_socket / 1024,
        "rooms_held": max((trial.rooms for trial in trials if trial.held), default=0),
        "rooms_not_held": least and least.rooms,
        "load_was_the_limit": bool(least and least.load_was_the_limit),
    }


async def _trial(contender, size, seconds):
    server = contender.server
    empty = machine.memory(server)
    try:
        async with opened(contender.crowd(size)) as rooms:
            before = _meters(server, rooms)
            played = await play(rooms, seconds)
            after, grown = _meters(server, rooms), machine.memory(server) - empty
    except Failed as error:
        print(f"{contender.name} could not open {size} rooms. {error}", file=sys.stderr)
        return Trial(size)
    finally:
        await machine.until_idle(server)
    elapsed, server_cpu, ticks = (b - a for a, b in zip(before, after, strict=True))
    return Trial(
        size,
        played["p99_ms"] / 1000,
        server_cpu / elapsed,
        played["load_busy"],
        played["load_late_ms"] / 1000,
        ticks / elapsed / size / SCREENS,
        grown / size / SCREENS,
        contender.sends_ticks,
    )


def _meters(server, rooms):
    return time.monotonic(), machine.cpu_seconds(server), sum(room.ticks for room in rooms)


async def _play(room, due, end, latencies, failures):
    """Makes a move on a fixed schedule, however slowly the server answered the last."""
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        try:
            latencies.append(await room.move())
        except Failed as failure:
            failures[str(failure)] += 1
            latencies.append(inf)
            return
        due += MOVE_EVERY


async def _watch_own_lateness(end, lateness):
    while (due := time.monotonic() + 0.02) < end:
        await asyncio.sleep(0.02)
        lateness.append(time.monotonic() - due)
