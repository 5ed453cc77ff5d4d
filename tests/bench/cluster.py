"""Measures what a room costs on PostgreSQL, Redis and nginx, with one worker and then two."""

import time

from tests.bench import crowd, machine, rolling_restart
from tests.bench.cluster_site import Site
from tests.bench.room import SCREENS, Failed
from tests.support.services import PostgreSQL, Redis


async def measure(folder, size, seconds):
    print(f"The workers and services are on cores {machine.CLUSTER_CORES}.", flush=True)
    with PostgreSQL(fsync=True) as postgresql, Redis() as hints:
        with Site(folder, postgresql, hints, workers=1, rooms=size).running() as site:
            one = await _steady(site, size, seconds)
        with Site(folder, postgresql, hints, workers=2, rooms=size).running() as site:
            two = await _steady(site, size, seconds)
            restart = await rolling_restart.measure(site, size)
    steady = {"1 worker": one, "2 workers": two}
    return {"rooms": size, "steady": steady, "rolling_restart": restart}


async def _steady(site, size, seconds):
    await site.prepare_crowds()
    async with crowd.opened(site.crowd(size)) as rooms:
        await crowd.play(rooms, crowd.MOVE_EVERY)  # PostgreSQL counts the opening meanwhile.
        before, began = site.meters(), time.monotonic()
        played = await crowd.play(rooms, seconds)
        room_seconds, after = size * (time.monotonic() - began), site.meters()
        held, sockets = await site.gauge("parlour_rooms"), await site.gauge("parlour_sockets")
    # A room whose sockets were on two workers would be counted by both.
    if (sum(held), sockets) != (size, [SCREENS * each for each in held]):
        raise Failed(f"The workers had {held} of the {size} rooms, with {sockets} sockets.")
    costs = {name: (after[name] - before[name]) / room_seconds for name in before}
    return played | costs | {"rooms_by_worker": held}
