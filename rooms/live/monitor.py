"""Samples how busy this process is, for the overload check and for the metrics."""

import asyncio
import time

from rooms.access import overload
from rooms.live import metrics
from rooms.live.registry import hubs

_EVERY_SECONDS = 0.25


async def monitor_forever() -> None:
    while True:
        began, used = time.monotonic(), time.process_time()
        await asyncio.sleep(_EVERY_SECONDS)
        took = time.monotonic() - began
        lag, busy = max(took - _EVERY_SECONDS, 0), (time.process_time() - used) / took
        overload.load.note(lag=lag, busy=busy, rooms=hubs.count)
        metrics.LOOP_LAG.observe(lag)
        metrics.ROOMS.set(hubs.count)
        metrics.OVERLOADED.set(overload.load.is_too_high)
