import asyncio
from types import SimpleNamespace

import pytest

from rooms.live import ticker
from tests.support.sockets import PATIENCE, runs_async


class Room:
    def __init__(self, name, woken, then=lambda: None):
        self._name, self._woken, self._then = name, woken, then

    async def wake(self):
        self._woken.put_nowait(self._name)
        self._then()


async def next_woken(woken, count):
    async with asyncio.timeout(PATIENCE):
        return [await woken.get() for _ in range(count)]


@pytest.fixture
def clock(monkeypatch):
    """The ticker's time, which passes only when a test says so."""
    clock = SimpleNamespace(now=0.0)
    clock.spend = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(ticker, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@runs_async
async def test_a_room_is_woken_at_the_last_time_that_it_asked_for():
    rooms, woken = ticker.Ticker(), asyncio.Queue()
    sooner, later, gone = (Room(name, woken) for name in ("sooner", "later", "gone"))
    rooms.wake_in(3600, sooner)
    await asyncio.sleep(0.01)  # The ticker has now gone to sleep for an hour.
    for seconds, room in [(0, later), (0, gone), (0.05, sooner), (0.2, later)]:
        rooms.wake_in(seconds, room)
    rooms.forget(gone)
    assert await next_woken(woken, 2) == ["sooner", "later"]


@runs_async
async def test_a_room_that_fails_is_tried_again_and_costs_the_others_nothing(monkeypatch):
    monkeypatch.setattr(ticker, "_RETRY_SECONDS", 0.05)
    rooms, woken = ticker.Ticker(), asyncio.Queue()
    rooms.wake_in(0, Room("broken", woken, then=lambda: 1 / 0))
    rooms.wake_in(0, Room("sound", woken))
    assert await next_woken(woken, 3) == ["broken", "sound", "broken"]


@pytest.mark.parametrize(("a_move_takes", "ticks_between_moves"), [(0, 2), (0.02, 7)])
@runs_async
async def test_ticks_give_way_to_moves_but_keep_a_share_of_the_time(
    clock, a_move_takes, ticks_between_moves
):
    rooms, woken, order = ticker.Ticker(), asyncio.Queue(), []

    def tick():
        order.append("t")
        clock.spend(0.0008)

    async def keep_moving():
        while True:
            if order:
                order.append(" ")
                clock.spend(a_move_takes)
            await asyncio.sleep(0)

    for number in range(30):
        rooms.wake_in(0, Room(number, woken, then=tick))
    moves = asyncio.create_task(keep_moving())
    assert await next_woken(woken, 30) == list(range(30))
    moves.cancel()
    _first, *turns, _last = "".join(order).split()
    assert set(map(len, turns)) == {ticks_between_moves}
