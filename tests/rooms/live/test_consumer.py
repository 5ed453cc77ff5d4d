import asyncio
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from rooms import models
from rooms.actions import submit
from rooms.live import consumer, hub, page_consumer
from rooms.live.database import in_database
from rooms.live.registry import hubs
from rooms.state import time_and_chance
from rooms.storage import expiry
from tests.support.party import FamRoom, Guest, UndercoverRoom
from tests.support.sockets import Socket, runs_async


@runs_async
async def test_a_socket_gets_the_whole_screen_and_then_only_what_changed(live_room):
    room = await live_room(lambda: UndercoverRoom().start().open_vote())
    async with Socket(room.tv) as tv, Socket(room.ana) as ana:
        assert {"bar", "prompt", "board", "taps", "options"} <= set(tv.regions)
        assert await ana.taps("vote", suspect=2) == ""
        await tv.until(lambda page: "1 of 5 have voted" in page.text())
        assert tv.last == {"board", "tools"}


@runs_async
async def test_a_flash_plays_once_on_the_guessers_phone_and_not_on_a_reconnect(live_room):
    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.ana) as ana, Socket(room.ben) as ben:
        await ana.taps("ask", head=2)
        await ben.taps("answer", correct=True)
        await ana.until(lambda page: page.text(".moment.yes") != "")
        assert ana.page.texts(".moment p") == ["✓", "Correct!", "Ben joins your Family."]
        assert "moment" not in ben.regions
        async with Socket(room.ana) as reloaded, Socket(room.tv) as tv:
            await tv.taps("skip_gather")
            for socket in (ana, reloaded):
                await socket.until(lambda page: page.headline == "Your turn")
                assert "moment" not in socket.last
            assert "moment" not in reloaded.regions


@runs_async
async def test_a_socket_without_a_cookie_cannot_take_a_seat(live_room):
    room = await live_room(lambda: FamRoom(0))
    async with Socket(room.stranger()) as nobody:
        assert "needs a cookie" in await nobody.taps("join", name="Ana")


@runs_async
async def test_a_device_loses_its_socket_with_its_seat(live_room):
    room = await live_room(lambda: FamRoom(2))
    await in_database(room.stranger().tries, "claim", seat=2)
    async with Socket(room.tv) as tv, Socket(room.ana) as ana, Socket(room.ben) as ben:
        await tv.taps("remove", seat=1)
        await tv.taps("settle_claim", approve=True)
        assert [await ana.closes(), await ben.closes()] == [page_consumer.RELOAD] * 2
        assert await Socket(room.ana).is_refused()


@runs_async
async def test_sockets_are_sent_away_from_a_changed_code_and_a_closed_room(live_room):
    changed, closed = await live_room(lambda: (FamRoom(0), FamRoom(0)))
    async with (
        Socket(changed.tv) as host,
        Socket(Guest(changed.tv.path)) as snoop,
        Socket(closed.tv) as tv,
    ):
        await host.send(host.page.form("new_code").data())
        await in_database(expiry.close, models.Room.objects.filter(pk=closed.id))
        await hubs.reconcile()
        assert [await snoop.closes(), await tv.closes()] == [page_consumer.RELOAD] * 2
        assert snoop.page.text(".where .code") == changed.code


@runs_async
async def test_a_quiet_room_sends_heartbeats_and_drops_a_page_that_stops_answering(
    live_room, monkeypatch
):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(page_consumer, "HEARTBEAT_SECONDS", 0.05)
    room = await live_room(lambda: FamRoom(1))
    async with Socket(room.ana) as ana:
        assert await ana.communicator.receive_from(5) == page_consumer.HEARTBEAT
        monkeypatch.setattr(page_consumer, "SILENT_AFTER_SECONDS", 0)
        await ana.communicator.send_input({"type": "websocket.receive", "text": ""})
        assert await ana.closes() is None


@runs_async
async def test_a_page_that_taps_is_not_silent(live_room, monkeypatch):
    monkeypatch.setattr(page_consumer, "time", SimpleNamespace(monotonic=time_and_chance.now))
    room = await live_room(lambda: FamRoom(1))
    async with Socket(room.ana) as ana:
        (open_socket,) = (each for hub in hubs._hubs.values() for each in hub.sockets)
        time_and_chance.now.advance(15)
        await ana.answer_to("do=nothing")
        time_and_chance.now.advance(15)
        assert not open_socket.is_silent


@pytest.mark.parametrize("limit", ["device_sockets", "room_sockets"])
@runs_async
async def test_too_many_sockets_are_refused_and_other_rooms_do_not_notice(
    live_room, settings, limit
):
    settings.LIMITS = {limit: 2}
    room, other = await live_room(lambda: (FamRoom(1), FamRoom(1)))
    async with Socket(room.ana), Socket(room.ana):
        assert await Socket(room.ana).is_refused()
        assert not await Socket(other.ana).is_refused()


@runs_async
async def test_an_open_socket_is_counted_again_and_closed_past_the_limit(
    live_room, settings, monkeypatch
):
    room = await live_room(lambda: FamRoom().start())
    settings.LIMITS = {"device_sockets": 1}
    async with Socket(room.ana) as ana:
        monkeypatch.setattr(consumer, "SOCKET_RECOUNT_SECONDS", 0)
        assert await ana.closes() is None


@runs_async
async def test_a_socket_that_taps_too_much_is_told_so_and_closed(live_room, settings):
    room = await live_room(lambda: FamRoom(1))
    settings.LIMITS = {"taps": 1}
    async with Socket(room.ana) as ana:
        assert "too many taps" in await ana.taps("rename", name="Annie")
        assert await ana.closes() is None


@runs_async
async def test_a_tap_the_database_refuses_says_try_again_and_the_socket_lives(
    live_room, monkeypatch
):
    def full(*_):
        raise OperationalError("database or disk is full")

    room = await live_room(lambda: FamRoom().start())
    async with Socket(room.ana) as ana:
        with monkeypatch.context() as patch:
            patch.setattr(submit, "_commit", full)
            assert "Try again" in await ana.taps("ask", head=2)
        assert await ana.taps("ask", head=2) == ""


@pytest.mark.parametrize("answered_at_first", [True, False])
@runs_async
async def test_a_silent_socket_is_offline_after_twenty_seconds(
    live_room, monkeypatch, answered_at_first
):
    monkeypatch.setattr(page_consumer, "time", SimpleNamespace(monotonic=time_and_chance.now))
    room = await live_room(lambda: FamRoom(2))

    async def answer_heartbeat(socket):
        await socket.communicator.send_input({"type": "websocket.receive", "text": ""})
        while not socket.communicator.input_queue.empty():
            await asyncio.sleep(0)

    async with Socket(room.ana) as ana, Socket(room.ben) as ben:
        if answered_at_first:
            await answer_heartbeat(ben)
        for seconds, offline in [(10, []), (9, []), (2, ["Ben"])]:
            time_and_chance.now.advance(seconds)
            await answer_heartbeat(ana)
            await hubs.reconcile()
            page = await in_database(lambda: room.tv.page)
            assert page.texts(".roster .away bdi") == offline


@runs_async
async def test_a_quiet_socket_does_not_undo_a_later_visit(live_room, monkeypatch):
    monkeypatch.setattr(page_consumer, "time", SimpleNamespace(monotonic=time_and_chance.now))
    room = await live_room(lambda: FamRoom(1))
    async with Socket(room.ana):
        time_and_chance.now.advance(15)
        await in_database(room.ana.taps, "rename", name="Annie")
        await hubs.reconcile()
        device = await in_database(models.Device.objects.get, key=room.ana.key)
        assert device.seen_at == time_and_chance.now()
