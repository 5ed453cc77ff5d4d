"""Plays more rooms than the server holds, while new hosts ask for another."""

import asyncio
import sys
import time
from collections import Counter

import httpx

from tests.bench import crowd
from tests.bench.contenders import Parlour
from tests.config.commands import client, submit

_MESSAGE = "This server is too busy for another room."
_HOSTS = 10


async def measure(folder, size, seconds):
    parlour = Parlour(folder)
    with parlour.server as server:
        await parlour.prepare_crowds()
        rooms, began = parlour.crowd(size), time.monotonic()
        # Opening takes so long that the first games would find themselves deserted, and pause.
        async with crowd.opened(rooms, paused=True):
            await asyncio.gather(*(room.ready() for room in rooms))
            print(f"{size} rooms opened in {time.monotonic() - began:.0f} s", file=sys.stderr)
            played, *answers = await asyncio.gather(
                crowd.play(rooms, seconds),
                *(_host(server, after=seconds * n / _HOSTS) for n in range(_HOSTS)),
            )
    others = Counter(answers)
    turned_away = others.pop(_MESSAGE, 0)
    return played | {
        "rooms": size,
        "hosts": _HOSTS,
        "turned_away": turned_away,
        "other_answers": dict(others),
    }


async def _host(server, after):
    """Asks for a room, and returns the plain message, or else the status of the answer."""

    def ask():
        with client(server.url) as browser:
            return submit(browser, "/", "/host", {"game": "fam"})

    await asyncio.sleep(after)
    try:
        answer = await asyncio.to_thread(ask)
    except httpx.TransportError:
        return "none"
    return _MESSAGE if _MESSAGE in answer.text else str(answer.status_code)
