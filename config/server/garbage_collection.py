"""Runs Python's cycle collector on a schedule, because each of its runs pauses every room.

Left to itself it waits for allocations to outnumber frees, which in a steady server is rare. By
then it has so much to look through that, with 400 rooms, a run takes from 60 ms to over a second.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Sized

_YOUNG_EVERY_SECONDS = 0.1
_YOUNG_RUNS_A_CHECK = 20
_FULL_AT_MOST_EVERY_SECONDS = 30
# A full run takes about half a microsecond a block, so this keeps them to a thousandth of the time.
_WAIT_SECONDS_A_BLOCK = 0.0005
# One comes sooner if memory has grown this much, not counting what new connections explain.
_MOST_GROWTH = 1.5
_BLOCKS_A_CONNECTION = 400


class FullRuns:
    """Decides when to look through everything, from how many blocks of memory are in use."""

    def __init__(self, frozen_blocks: int, now: float) -> None:
        self._frozen = frozen_blocks
        self._least, self._ran_at = (frozen_blocks, 0), now

    def is_due(self, blocks: int, connections: int, now: float) -> bool:
        self._least = min(self._least, (blocks, connections))
        fewest, connected_then = self._least
        arrivals = max(0, connections - connected_then)
        most = _MOST_GROWTH * fewest + _BLOCKS_A_CONNECTION * arrivals
        wait = max(_FULL_AT_MOST_EVERY_SECONDS, (blocks - self._frozen) * _WAIT_SECONDS_A_BLOCK)
        return blocks > most or now - self._ran_at > wait

    def ran(self, blocks: int, connections: int, now: float) -> None:
        self._least, self._ran_at = (blocks, connections), now


async def collect_forever(connections: Sized) -> None:
    """Takes over from the automatic collector. What is loaded by now is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.disable()
    full_runs = FullRuns(sys.getallocatedblocks(), time.monotonic())
    while True:
        for _ in range(_YOUNG_RUNS_A_CHECK):
            await asyncio.sleep(_YOUNG_EVERY_SECONDS)
            gc.collect(0)
        if full_runs.is_due(sys.getallocatedblocks(), len(connections), time.monotonic()):
            gc.collect()
            full_runs.ran(sys.getallocatedblocks(), len(connections), time.monotonic())
