"""Finds one room's slowest tap while each long job runs on the same SQLite file."""

import asyncio
import signal
import sys
import time
from random import Random
from string import ascii_lowercase

from tests.bench.contenders import Parlour
from tests.bench.copies import MATCHES_AN_EVENING, add_history
from tests.bench.fam_room import FamRoom
from tests.bench.machine import ON_SERVER_CORE
from tests.bench.room import Failed
from tests.bench.seating import seated_room
from tests.config.commands import parlour as run_parlour
from tests.config.commands import query

TARGET_MS = 250
_BETWEEN_TAPS = 0.02
_QUIET_SECONDS = 2
_MOST_SECONDS = 180
_COPIES = "code LIKE 'A%'"


class _TimedRoom(FamRoom):
    """Times the taps between games too, since a stall may fall on one of those."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.waits = []

    async def _tap(self, wire, form):
        tapped_at = time.perf_counter()
        refusal = await super()._tap(wire, form)
        self.waits.append(time.perf_counter() - tapped_at)
        return refusal


async def measure(folder, pairs, idle_rooms):
    parlour = Parlour(folder, module="tests.bench.sweeping_server", PARLOUR_LIMITS="taps=100000")
    listed = _write_pairs(folder / "pairs.csv", pairs)
    with parlour.server as server:
        seated = await parlour.one_room()
        seated.close()
        room = await _TimedRoom(server.port, seated.code, seated.cookies).open()
        await room.ready()
        while room.playing:
            await room.move()
        await asyncio.to_thread(add_history, server, room.code, idle_rooms * MATCHES_AN_EVENING)
        lobby = await seated_room(server, players=5, game="undercover")
        await lobby.host_taps("deal")  # The first tap shows the lesson.
        jobs = {
            "nothing": lambda: asyncio.sleep(_QUIET_SECONDS),
            "import": lambda: _command(server, "import_pairs", listed, "--pack", "Bench"),
            "a deal from that deck": lambda: _deal(server, lobby),
            "backup": lambda: _command(server, "backup", folder / "backup.sqlite3"),
            "sweep": lambda: _sweep(server),
        }
        figures = {name: await _tap_during(room, name, job) for name, job in jobs.items()}
        room.close()
        lobby.close()
    return figures


async def _tap_during(room, name, job):
    await room.ready()
    began, running, room.waits = time.monotonic(), asyncio.create_task(job()), []
    while not running.done():
        if time.monotonic() - began > _MOST_SECONDS:
            raise Failed(f"Gave up waiting for the {name}.")
        await room.ready()
        room.waits.append(await room.move())
        await asyncio.sleep(_BETWEEN_TAPS)
    await running
    seconds = time.monotonic() - began
    return {"seconds": seconds, "taps": len(room.waits), "slowest_ms": 1000 * max(room.waits)}


async def _command(server, *arguments):
    """Runs a command on the server's core, as on a machine that has no other."""
    command = (*ON_SERVER_CORE, sys.executable, "-m", "config", "--data-dir", server.data_dir)
    run = await asyncio.to_thread(run_parlour, *arguments, command=command)
    if run.returncode:
        raise Failed(f"{arguments[0]} failed: {run.stderr}")


async def _deal(server, lobby):
    await lobby.host_taps("deal")
    if not await _ask(server, "SELECT 1 FROM rooms_match WHERE game = 'undercover'"):
        raise Failed("Undercover was not dealt.")


async def _sweep(server):
    await _ask(server, f"UPDATE rooms_room SET changed_at = 0 WHERE {_COPIES}")
    server.process.send_signal(signal.SIGUSR1)
    while await _ask(server, f"SELECT 1 FROM rooms_room WHERE {_COPIES} LIMIT 1"):
        await asyncio.sleep(0.2)


async def _ask(server, sql):
    return await asyncio.to_thread(query, server.data_dir / "parlour.sqlite3", sql)


def _write_pairs(path, count):
    rng = Random(count)
    words = ("".join(rng.choices(ascii_lowercase, k=10)).title() for _ in range(2 * count))
    rows = (f"{word},{decoy}\n" for word, decoy in zip(words, words, strict=True))
    path.write_text("word,decoy\n" + "".join(rows))
    return path
