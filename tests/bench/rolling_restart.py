"""Restarts each worker in turn under a crowd, and compares its taps with the log of moves."""

import asyncio
from collections import Counter
from math import inf
from random import Random

import httpx

from tests.bench import crowd
from tests.bench.cluster_site import DRAIN_SECONDS
from tests.bench.lasting_room import LastingRoom
from tests.bench.room import Failed

_LOGGED = """
    SELECT at FROM rooms_move JOIN rooms_match ON rooms_match.id = match_id
    JOIN rooms_room ON rooms_room.id = room_id WHERE code = %s AND verb <> 'expire'"""
_OUTCOMES = ("acknowledged", "in_doubt", "refused")
_TOTALS = (*_OUTCOMES, "in_doubt_stored", "stored", "lost", "doubled", "posted", "resent")


async def measure(site, size):
    # Each page has connections of its own, so none waits for another's.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(trust_env=False, timeout=None, limits=limits) as http:
        rooms, rng = [LastingRoom(room, http) for room in site.crowd(size)], Random(size)
        async with crowd.opened(rooms):
            restarts = asyncio.create_task(_restart_each(site.workers))
            phases = [rng.uniform(0, crowd.MOVE_EVERY) for _ in rooms]
            _, *lasted = await asyncio.gather(
                restarts,
                *(_play(room, phase, restarts) for room, phase in zip(rooms, phases, strict=True)),
            )
            held = await site.gauge("parlour_rooms")
            screens = [screen for room in rooms for screen in room.wires]
            absences = [seconds for screen in screens for seconds in screen.absences]
            longest = inf if any(screen.lost for screen in screens) else max(absences, default=0)
    with site.postgresql.connect() as database:
        totals = sum((_audit(room, database) for room in rooms), Counter())
    return {name: int(totals[name]) for name in _TOTALS} | {
        "failed": lasted.count(False),
        "reconnects": len(absences),
        "longest_away_s": longest,
        "rooms_by_worker": held,
    }


async def _restart_each(workers):
    for worker in workers:
        await asyncio.sleep(crowd.MOVE_EVERY)
        await asyncio.to_thread(worker.stop, patience=DRAIN_SECONDS + 10)
        await asyncio.to_thread(worker.start)
    await asyncio.sleep(crowd.MOVE_EVERY)


async def _play(room, phase, restarts):
    """Moves at the crowd's pace until the restarts are over. Returns whether the room lasted."""
    await asyncio.sleep(phase)
    try:
        while not restarts.done():
            await asyncio.gather(room.move(), asyncio.sleep(crowd.MOVE_EVERY))
        await room.until_all_are_back()
    except Failed:
        return False
    return True


def _audit(room, database):
    """Gives each logged move to the tap before it, since a room makes one tap at a time."""
    logged, totals = [at for (at,) in database.execute(_LOGGED, [room.code])], Counter()
    ends = [*(tap.at for tap in room.taps[1:]), inf]
    for tap, end in zip(room.taps, ends, strict=False):
        stored = sum(tap.at <= at < end for at in logged)
        totals[tap.outcome] += 1
        totals.update(
            stored=stored,
            in_doubt_stored=tap.outcome == "in_doubt" and stored > 0,
            lost=tap.outcome == "acknowledged" and not stored,
            doubled=stored > (tap.outcome != "refused"),
            posted=tap.by_post,
            resent=tap.by_post and tap.by_socket,
        )
    return totals
