import asyncio
from contextlib import AsyncExitStack, suppress

import pytest

from rooms.actions import submit
from rooms.live import registry
from rooms.live.database import in_database
from rooms.live.registry import hubs
from rooms.state import time_and_chance
from tests.support.party import FamRoom
from tests.support.sockets import PATIENCE, Socket, runs_async


@runs_async
async def test_sockets_that_arrive_together_read_their_room_once(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom().start())
    reads, catch_up = [], submit.catch_up
    # There are fewer slots than sockets, so that some have to queue.
    monkeypatch.setattr(hubs, "handshake_slots", asyncio.Semaphore(4))
    monkeypatch.setattr(submit, "catch_up", lambda room: reads.append(room) or catch_up(room))
    async with AsyncExitStack() as sockets:
        await asyncio.gather(*(sockets.enter_async_context(Socket(each)) for each in room.guests))
        assert reads == [room.id]


@runs_async
async def test_reconciling_finds_a_change_whose_announcement_was_lost(live_room):
    room = await live_room(lambda: FamRoom(1))
    async with Socket(room.tv) as tv:
        await in_database(room.ana.taps, "rename", name="Annie")
        await hubs.reconcile()
        await tv.until(lambda page: page.texts(".roster bdi") == ["Annie"])


@runs_async
async def test_a_socket_keeps_a_device_present_and_its_absence_is_pushed(live_room):
    room = await live_room(lambda: FamRoom(2))
    async with Socket(room.tv) as tv, Socket(room.ana):
        time_and_chance.now.advance(25)
        await hubs.reconcile()
        await tv.until(lambda page: page.texts(".roster .away bdi") == ["Ben"])
        async with Socket(room.ben):
            await tv.until(lambda page: page.texts(".roster .away bdi") == [])


@runs_async
async def test_a_room_that_cannot_be_refreshed_does_not_end_reconciling(live_room, monkeypatch):
    broken, sound = await live_room(lambda: (FamRoom(1), FamRoom(1)))
    catch_up = submit.catch_up

    def fail_for_one_room(room):
        if room == broken.id:
            raise ValueError
        return catch_up(room)

    async with Socket(broken.tv), Socket(sound.tv) as tv:
        for room in (broken, sound):
            await in_database(room.ana.taps, "rename", name="Annie")
        monkeypatch.setattr(submit, "catch_up", fail_for_one_room)
        with suppress(ValueError):
            await hubs.reconcile()
        await tv.until(lambda page: page.texts(".roster bdi") == ["Annie"])


@pytest.fixture
def batches(monkeypatch):
    """A queue of the rooms in each batch that is reconciled."""
    seen, reconcile = asyncio.Queue(), hubs.reconcile

    async def noted(rooms=None):
        await reconcile(rooms)
        seen.put_nowait(rooms)

    monkeypatch.setattr(hubs, "reconcile", noted)
    return seen


@runs_async
async def test_every_room_gets_its_turn_in_a_batch(live_room, batches, monkeypatch):
    rooms = await live_room(lambda: [FamRoom(0) for _ in range(3)])
    monkeypatch.setattr(registry, "RECONCILE_SECONDS", 0.1)
    monkeypatch.setattr(registry, "_ROOMS_A_QUERY", 2)
    async with Socket(rooms[0].tv), Socket(rooms[1].tv), Socket(rooms[2].tv):
        while not batches.empty():
            batches.get_nowait()
        async with asyncio.timeout(PATIENCE):
            first, second = await batches.get(), await batches.get()
    assert len(first) == len(second) == 2
    assert {*first, *second} == {room.id for room in rooms}


@runs_async
async def test_a_phone_that_comes_back_hurries_only_its_own_room(live_room, batches):
    room, other = await live_room(lambda: (FamRoom(1), FamRoom(1)))
    time_and_chance.now.advance(25)
    await in_database(lambda: (room.tv.page, other.tv.page))
    async with Socket(other.tv), Socket(room.tv), Socket(room.ana), asyncio.timeout(PATIENCE):
        assert await batches.get() == [room.id]
