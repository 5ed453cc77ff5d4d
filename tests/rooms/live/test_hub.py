import asyncio

from asgiref.sync import sync_to_async
from django.db import OperationalError, connections
from django.db.backends.utils import CursorWrapper

from rooms.live import consumer, registry
from rooms.live.hub import Hub
from rooms.live.registry import hubs
from rooms.live.ticker import Ticker
from rooms.state import time_and_chance
from tests.support.party import FamRoom
from tests.support.sockets import PATIENCE, Socket, runs_async


@runs_async
async def test_one_failing_socket_costs_the_others_nothing(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom().start())
    send = consumer.RoomConsumer.send

    async def fail_for_the_tv(self, text):
        if self.visitor.on_tv:
            raise ConnectionError
        await send(self, text)

    async with Socket(room.tv), Socket(room.ana) as ana, Socket(room.ben) as ben:
        monkeypatch.setattr(consumer.RoomConsumer, "send", fail_for_the_tv)
        assert await ana.taps("ask", head=2) == ""
        await ben.until(lambda page: page.headline == "Is Ana right?")


@runs_async
async def test_a_plain_post_reaches_every_socket(live_room):
    room = await live_room(lambda: FamRoom(1))
    async with Socket(room.tv) as tv, Socket(room.ana) as ana:
        await sync_to_async(room.ana.tries)("rename", name="Annie")
        await sync_to_async(connections.close_all)()
        for socket in (tv, ana):
            await socket.until(lambda page: page.texts(".roster bdi") == ["Annie"])


@runs_async
async def test_a_tick_is_one_small_fragment_and_no_query(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.tv) as tv, Socket(room.ben) as ben:
        queries, execute = [], CursorWrapper.execute
        monkeypatch.setattr(CursorWrapper, "execute", lambda *a: queries.append(a) or execute(*a))
        time_and_chance.now.advance(1)
        for socket in (tv, ben):
            await socket.until(lambda page: page.clock == 29)
            assert socket.last == {"dials"}
        assert queries == []


@runs_async
async def test_the_hub_fires_a_deadline_with_nobody_tapping(live_room):
    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.tv) as tv:
        time_and_chance.now.advance(30)
        await tv.until(lambda page: page.text(".hint") == "Ana ran out of time.")


@runs_async
async def test_a_deadline_fires_on_time_however_late_the_ticks_are(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom().start())
    monkeypatch.setattr(Ticker, "wake_in", lambda *_: None)
    monkeypatch.setattr(registry, "RECONCILE_SECONDS", 3600)
    loop = asyncio.get_running_loop()
    async with Socket(room.tv) as tv:
        time_and_chance.now.advance(30)
        monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + 30)
        await tv.until(lambda page: page.text(".hint") == "Ana ran out of time.")


@runs_async
async def test_pages_still_hear_from_a_room_whose_expiry_the_database_cannot_store(
    live_room, monkeypatch
):
    room = await live_room(lambda: FamRoom().start())
    ticks, tries = asyncio.Queue(), asyncio.Queue()

    async def fail(_hub):
        tries.put_nowait(None)
        raise OperationalError

    async with Socket(room.tv), asyncio.timeout(PATIENCE):
        monkeypatch.setattr(Hub, "refresh", fail)
        time_and_chance.now.advance(30)
        await tries.get()
        monkeypatch.setattr(consumer.RoomConsumer, "deliver", lambda _socket: ticks.put(None))
        assert [await ticks.get() for _ in range(2)] == [None] * 2


@runs_async
async def test_a_silent_page_is_hung_up_on_though_moves_leave_no_time_for_a_tick(
    live_room, monkeypatch
):
    room = await live_room(lambda: FamRoom().start())
    monkeypatch.setattr(Ticker, "wake_in", lambda *_: None)
    async with Socket(room.tv) as tv, Socket(room.ana) as ana:
        is_the_tv = property(lambda self: self.visitor.on_tv)
        monkeypatch.setattr(consumer.RoomConsumer, "is_silent", is_the_tv)
        assert await ana.taps("ask", head=2) == ""
        await tv.closes()


@runs_async
async def test_a_hub_that_has_closed_is_not_woken_by_its_last_tap(live_room):
    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.ana) as ana:
        form = {name: [value] for name, value in ana.page.form("ask", head=2).data().items()}
        last = hubs._hubs[room.id]
        (socket,) = last.sockets
    assert (await last.tap(socket.visitor, form)).changed
    assert last not in hubs._ticker._due
