from asgiref.sync import sync_to_async
from django.db import connections
from django.db.backends.utils import CursorWrapper

from rooms.live import consumer, hub, page_consumer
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
async def test_a_hub_that_is_behind_skips_ticks_but_not_moves_or_deadlines(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.tv) as tv, Socket(room.ana) as ana:
        time_and_chance.now.advance(1)
        await tv.until(lambda page: page.clock == 29)
        monkeypatch.setattr(hub, "_OVERDUE_SECONDS", -1)
        monkeypatch.setattr(hub, "_SKIP_SECONDS", 1000)
        time_and_chance.now.advance(1)
        assert await tv.communicator.receive_nothing(0.5)
        assert await ana.taps("ask", head=2) == ""
        assert await ana.taps("cancel_guess") == ""
        time_and_chance.now.advance(30)
        await tv.until(lambda page: page.text(".hint") == "Ana ran out of time.")


@runs_async
async def test_a_hub_that_is_behind_still_sends_a_lobby_its_heartbeats(live_room, monkeypatch):
    room = await live_room(lambda: FamRoom(1))
    monkeypatch.setattr(hub, "_OVERDUE_SECONDS", -1)
    monkeypatch.setattr(hub, "_SKIP_SECONDS", float("inf"))
    monkeypatch.setattr(page_consumer, "HEARTBEAT_SECONDS", 0.6)
    async with Socket(room.ana) as ana:
        assert await ana.communicator.receive_from(PATIENCE) == page_consumer.HEARTBEAT
