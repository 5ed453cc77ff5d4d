"""Benchmarks memory over time, a restart, and a move's cost in one setting against another."""

import asyncio
import random
import subprocess
import time
from contextlib import suppress

from tests.bench import crowd, machine, one_room
from tests.bench.contenders import Parlour
from tests.bench.copies import add_history
from tests.bench.room import Failed
from tests.bench.wire import Wire
from tests.support.server import ROOT

_SOAK_ROOMS = 4
_SOAK_PACE = 0.1
_SOAK_READINGS = 20
_RESTART_PATIENCE = 120
_FIRST_SCREEN, _IN_A_QUEUE = 4, 25


async def soak(folder, minutes):
    """Rooms are opened, play a game and are left, several at a time."""
    parlour, games, readings = Parlour(folder, PARLOUR_LIMITS="new_rooms=100000"), 0, []
    dealing = asyncio.Lock()  # Rooms are dealt one at a time, so that they don't all end together.

    async def come_and_go():
        nonlocal games
        while True:
            async with dealing:
                room = await parlour.one_room()
                await room.ready()
            await _play_out(room, _SOAK_PACE)
            games += 1

    with parlour.server as server:
        async with asyncio.TaskGroup() as tasks:
            rooms = [tasks.create_task(come_and_go()) for _ in range(_SOAK_ROOMS)]
            for reading in range(1, _SOAK_READINGS + 1):
                await asyncio.sleep(60 * minutes / _SOAK_READINGS)
                readings.append(machine.memory(server) / 2**20)
                minute = minutes * reading / _SOAK_READINGS
                print(f"{minute:5.1f} min {games:6} games {readings[-1]:7.1f} MB", flush=True)
            for room in rooms:
                room.cancel()
    return {"games": games, "rss_mb": readings}


async def history(folder, matches, moves):
    """One room on an empty database and one on a full one, taking turns."""
    empty, full = Parlour(folder, "empty"), Parlour(folder, "full")
    with empty.server, full.server:
        for parlour in (empty, full):
            played = await parlour.one_room()
            await _play_out(played)
        await asyncio.to_thread(add_history, full.server, played.code, matches)
        figures = await one_room.measure([empty, full], moves)
    return figures | {"cpu_vs_empty": figures["full"]["cpu_ms"] / figures["empty"]["cpu_ms"]}


async def languages(folder, moves):
    """A room whose screens are in four languages and a room in one, taking turns."""
    one, four = Parlour(folder, "one"), Parlour(folder, "four", languages=("en", "es", "ar", "ja"))
    with one.server, four.server:
        figures = await one_room.measure([one, four], moves)
    return figures | {"cpu_vs_one": figures["four"]["cpu_ms"] / figures["one"]["cpu_ms"]}


async def against(folder, revision, moves):
    """This checkout and an earlier revision, taking turns."""
    source = folder / "source"
    source.mkdir()
    files = subprocess.run(["git", "archive", revision], cwd=ROOT, capture_output=True)
    if files.returncode:
        raise Failed(files.stderr.decode().strip())
    subprocess.run(["tar", "--extract"], cwd=source, input=files.stdout, check=True)
    now, then = Parlour(folder, "now"), Parlour(folder, "then", cwd=source)
    with now.server, then.server:
        figures = await one_room.measure([now, then], moves)
    return figures | {"cpu_vs_then": figures["now"]["cpu_ms"] / figures["then"]["cpu_ms"]}


async def restart(folder, size):
    """Kills the server under `size` rooms, and times how long their screens are without it."""
    parlour = Parlour(folder)
    with parlour.server as server:
        await parlour.prepare_crowds()
        async with crowd.opened(parlour.crowd(size)) as rooms:
            addresses = [room.address(n) for room in rooms for n in range(len(room.wires))]
            server.kill()
        killed_at = time.monotonic()
        async with asyncio.timeout(_RESTART_PATIENCE):
            _, *served = await asyncio.gather(
                asyncio.to_thread(server.start),
                *(_reconnect(server.port, *address) for address in addresses),
            )
    times = [at - killed_at for at, _wire in served]
    return {"sockets": len(times), "first_served_s": min(times), "last_served_s": max(times)}


async def _play_out(room, pace=0):
    await room.ready()
    while room.playing:
        await asyncio.sleep(pace)
        await room.move()
    room.close()


async def _reconnect(port, path, cookies):
    """Waits and polls as static/js/live.js does. The socket stays open, and so keeps costing."""
    failures, patience, polls = 0, _FIRST_SCREEN, []
    while True:
        failures += 1
        await asyncio.sleep(min(0.1 * 2**failures, 2.4) * random.uniform(0.75, 1.25))
        try:
            return await _first_screen(port, path, cookies, patience)
        except OSError as error:
            patience = _FIRST_SCREEN if isinstance(error, TimeoutError) else _IN_A_QUEUE
        polls.append(asyncio.create_task(_poll(port, path.removesuffix("/live"), cookies)))


async def _poll(port, path, cookies):
    request = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nHX-Request: true\r\nCookie: {cookies}"
    with suppress(OSError):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"{request}\r\nConnection: close\r\n\r\n".encode())
        await reader.read()
        writer.close()


async def _first_screen(port, path, cookies, patience):
    drawn = asyncio.Event()
    wire = Wire(lambda wire, text: (wire.beat(), drawn.set()))
    await wire.open(port, path, cookies)
    try:
        await asyncio.wait_for(drawn.wait(), patience)
    except TimeoutError:
        wire.close()
        raise
    return time.monotonic(), wire
