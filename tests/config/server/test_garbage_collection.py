import asyncio
import gc
import weakref

import pytest

from config.server import garbage_collection
from config.server.garbage_collection import FullRuns, collect_forever
from tests.support.sockets import runs_async

FROZEN, A_ROOM = 500_000, 4_500


class Cycle:
    def __init__(self):
        self.me = self


def test_a_full_run_is_rarer_the_longer_it_would_pause_for():
    runs, busy = FullRuns(FROZEN, now=0), FROZEN + 400 * A_ROOM
    assert not runs.is_due(FROZEN, connections=0, now=29)
    assert runs.is_due(FROZEN, connections=0, now=31)
    assert not runs.is_due(busy, connections=400 * 16, now=14 * 60)
    assert runs.is_due(busy, connections=400 * 16, now=16 * 60)


def test_growth_that_no_connection_explains_brings_one_at_once():
    runs = FullRuns(FROZEN, now=0)
    assert runs.is_due(2 * FROZEN, connections=16, now=1)
    runs.ran(2 * FROZEN, connections=16, now=1)
    assert not runs.is_due(2 * FROZEN, connections=16, now=2)
    assert not runs.is_due(FROZEN, connections=16, now=3)
    assert runs.is_due(2 * FROZEN, connections=16, now=4)


def test_connections_that_were_open_at_the_last_run_explain_no_growth():
    runs, busy = FullRuns(FROZEN, now=0), FROZEN + 400 * A_ROOM
    runs.ran(busy, connections=400 * 16, now=0)
    assert runs.is_due(1.6 * busy, connections=400 * 16, now=1)


@pytest.fixture
def collector_put_back():
    yield
    gc.unfreeze()
    gc.enable()


@pytest.mark.usefixtures("collector_put_back")
@runs_async
async def test_young_and_old_cycles_are_both_freed(monkeypatch):
    async def until_freed(remains):
        async with asyncio.timeout(30):
            while remains() is not None:
                await asyncio.sleep(0.01)

    monkeypatch.setattr(garbage_collection, "_YOUNG_EVERY_SECONDS", 0.001)
    monkeypatch.setattr(garbage_collection, "_FULL_AT_MOST_EVERY_SECONDS", 1000)
    collector = asyncio.create_task(collect_forever(connections=()))
    await asyncio.sleep(0)
    assert not gc.isenabled()
    old = Cycle()
    await until_freed(weakref.ref(Cycle()))

    old = weakref.ref(old)
    monkeypatch.setattr(garbage_collection, "_FULL_AT_MOST_EVERY_SECONDS", 0)
    await until_freed(old)
    collector.cancel()
