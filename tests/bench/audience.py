"""Times one room's players with and without an audience, which comes and goes in turns."""

import asyncio
import json
import sqlite3
import sys
from collections import Counter
from contextlib import asynccontextmanager, closing
from math import inf
from random import Random

from tests.bench import machine
from tests.bench.contenders import Parlour
from tests.bench.one_room import Costs, percentile, time_move
from tests.bench.room import Failed

_GAMES_A_TURN = 2
_LONGEST_GAP = 0.1
# A pick may cross with the move that closes its poll, or that adopts the Head whom it names.
_IN_ORDER = ("", "That question has closed.", "That isn’t one of the choices.")
_LONGEST_LINE = 2**28
# A watcher's process may note a screen just before the players' does.
_NOTED_EARLY = 0.05


async def measure(folder, count, moves):
    parlour, alone, watched, visits = Parlour(folder), Costs(), Costs(), []
    with parlour.server as server:
        room = await parlour.one_room()
        await _play(server, room, Costs(), seeds=["warm-up"])
        async with _watchers(server, room.code, count) as come_or_go:
            while len(watched.latencies) < moves:
                seeds = [f"{len(visits)} {game}" for game in range(_GAMES_A_TURN)]
                await come_or_go()
                await room.until_watched_by(count)
                room.prompts = []
                await _play(server, room, watched, seeds)
                notes = await come_or_go()
                visits.append(notes | {"lags": lags(room.headlines(), notes.pop("headlines"))})
                await room.until_watched_by(0)
                await machine.until_idle(server)
                await _play(server, room, alone, seeds)
        room.close()
    columns = {"watched": watched.figures(), "alone": alone.figures()}
    return {
        "watchers": count,
        "moves": len(watched.latencies),
        "p99_vs_alone": columns["watched"]["p99_ms"] / columns["alone"]["p99_ms"],
        **columns,
        **_service(visits, _stored_picks(server)),
    }


def lags(shown, watchers):
    """Returns, for each of the room page's screens, how much later the last watcher had it.

    Each list holds times and headlines. A watcher may skip to a later screen, which then counts for
    those before it. A headline that recurs is taken for the earliest that it could be.
    """
    latest = [-inf] * len(shown)
    for seen in watchers:
        had = 0
        for at, headline in seen:
            for place in range(had, len(shown)):
                if shown[place][0] > at + _NOTED_EARLY:
                    break
                if shown[place][1] == headline:
                    latest[had : place + 1] = (max(at, each) for each in latest[had : place + 1])
                    had = place + 1
                    break
        latest[had:] = [inf] * (len(shown) - had)
    return [last - at for last, (at, _headline) in zip(latest, shown, strict=True)]


async def _play(server, room, costs, seeds):
    """Plays a game for each seed, which fixes its gaps and which of its guesses are right."""
    for seed in seeds:
        gaps, room.rng = Random(seed), Random(seed)
        await room.ready()
        while room.playing:
            await time_move(server, room, costs, rest=gaps.uniform(0, _LONGEST_GAP))


@asynccontextmanager
async def _watchers(server, code, count):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.bench.watchers", str(server.port), code, str(count)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        limit=_LONGEST_LINE,
    )

    async def come_or_go():
        process.stdin.write(b"\n")
        if not (line := await process.stdout.readline()):
            raise Failed("The watchers could not get in.")
        return json.loads(line)

    try:
        yield come_or_go
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def _service(visits, stored):
    """Sums up how the watchers were served, and fails if any was left out."""
    behind = [lag for visit in visits for lag in visit["lags"]]
    waits = [wait for visit in visits for wait, _refusal in visit["answers"]]
    answers = Counter(refusal for visit in visits for _wait, refusal in visit["answers"])
    accepted, late = answers[""], len(waits) - answers[""]
    faults = {
        "watchers lost their sockets": sum(visit["dropped"] for visit in visits),
        "screens never reached a watcher": behind.count(inf),
        "picks were never answered": sum(visit["unanswered"] for visit in visits),
        "picks were accepted but not stored, or the reverse": abs(accepted - stored),
        **{f"picks were told “{text}”": n for text, n in answers.items() if text not in _IN_ORDER},
    }
    if found := [f"{count} {fault}" for fault, count in faults.items() if count]:
        raise Failed("; ".join(found))
    if not accepted:
        raise Failed("No watcher made a pick.")
    return {
        "last_watcher_behind": _spread(behind),
        "pick_answered": _spread(waits),
        "picks": {"sent": len(waits), "stored": stored, "too_late": late},
    }


def _spread(seconds):
    return {f"p{percent}_ms": 1000 * percentile(seconds, percent) for percent in (50, 99)}


def _stored_picks(server):
    with closing(sqlite3.connect(server.data_dir / "parlour.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM rooms_watcherpick").fetchone()[0]
