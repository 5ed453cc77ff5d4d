import asyncio

from rooms import models
from rooms.live import audience, page_consumer
from rooms.live.database import in_database
from rooms.live.registry import hubs
from rooms.screens import stage
from tests.support.pages import without_csrf
from tests.support.party import Guest, UndercoverRoom
from tests.support.sockets import PATIENCE, Socket, runs_async


def watched(count, start=True):
    room = UndercoverRoom()
    if start:
        room.start()
    return room, [room.watcher() for _ in range(count)]


async def everyone_has_left():
    async with asyncio.timeout(PATIENCE):
        while audience._audiences or hubs._hubs:
            await asyncio.sleep(0.01)


@runs_async
async def test_a_watchers_socket_adds_up_to_a_fresh_load(live_room):
    room, (watcher,) = await live_room(lambda: watched(1))
    async with Socket(room.tv) as tv, Socket(watcher) as watching:
        assert await watching.taps("pick", seat=2) == ""
        assert "Your pick: Ben" in watching.page.text("#taps")
        await tv.taps("call_vote")
        await watching.until(lambda page: page.headline == tv.page.headline)
        fresh = await in_database(lambda: watcher.page)
        for name in watching.regions.keys() - {"moment", "notice"}:
            sent, loaded = (page.dom.css_first(f"#{name}").html for page in (watching.page, fresh))
            assert without_csrf(sent) == without_csrf(loaded)
    await everyone_has_left()


@runs_async
async def test_the_stage_is_drawn_once_however_many_watch(live_room, monkeypatch):
    room, watchers = await live_room(lambda: watched(25))
    drawn, draw = [], stage.for_watchers
    monkeypatch.setattr("rooms.live.hub.HEARTBEAT_SECONDS", 3600)
    monkeypatch.setattr(stage, "for_watchers", lambda *args: drawn.append(1) or draw(*args))
    sockets = [await Socket(watcher).__aenter__() for watcher in watchers]
    async with Socket(room.tv) as tv:
        drawn.clear()
        await tv.taps("lock")
        for socket in sockets:
            await socket.until(lambda page: page.dom.css(".lock"))
    assert len(drawn) == 1
    await asyncio.gather(*(socket.taps("pick", seat=1) for socket in sockets))
    assert await in_database(models.WatcherPick.objects.count) == 25
    for socket in sockets:
        await socket.__aexit__()
    await everyone_has_left()


@runs_async
async def test_each_of_two_quick_taps_gets_its_own_answer(live_room):
    _, (watcher,) = await live_room(lambda: watched(1))
    async with Socket(watcher) as watching:
        pick = watching.page.form("pick", seat=2).data()
        await watching.send(pick)
        await watching.send(pick | {"seat": 99})
        await watching.until(lambda page: page.notice == "That isn’t one of the choices.")
        assert "Your pick: Ben" in watching.page.text("#taps")
        assert sum('id="notice"' in text for text in watching.heard) == 2
    await everyone_has_left()


@runs_async
async def test_the_host_sees_watchers_come_and_go(live_room):
    room, (watcher,) = await live_room(lambda: watched(1, start=False))
    async with Socket(room.tv) as tv:
        async with Socket(watcher) as watching:
            await watching.taps("ask_for_seat")
            await hubs.reconcile()
            await tv.taps("invite_watcher")
            await watching.until(lambda page: "Take my seat" in page.text())
            assert tv.page.text("#watchers") == "Watching: 1"
        async with asyncio.timeout(PATIENCE):
            while audience._audiences:
                await asyncio.sleep(0.01)
        await hubs.reconcile()
        await tv.until(lambda page: not page.text("#watchers"))


@runs_async
async def test_closing_the_doors_sends_watchers_away_and_refuses_their_sockets(live_room):
    room, (watcher,) = await live_room(lambda: watched(1))
    async with Socket(room.tv) as tv, Socket(watcher) as watching:
        await tv.taps("set_switch", switch="no_watchers")
        assert await watching.closes() == page_consumer.RELOAD
        assert await Socket(watcher).is_refused()
    await everyone_has_left()


@runs_async
async def test_a_locked_room_refuses_a_new_watchers_socket(live_room):
    room, (watcher,) = await live_room(lambda: watched(1))
    stranger = Guest(watcher.path)
    await in_database(lambda: (stranger.client.get("/"), room.tv.taps("lock")))
    assert await Socket(stranger).is_refused()
    async with Socket(watcher):
        pass
    await everyone_has_left()
