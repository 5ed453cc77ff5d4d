"""`make bench`: Parlour, the floor and the peer in one run, on loopback."""

import argparse
import asyncio
import json
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import (
    audience,
    claims,
    cluster,
    crowd,
    long_jobs,
    machine,
    one_room,
    overload,
    queries,
    report,
)
from tests.bench.contenders import Floor, Parlour, Peer, install_peer
from tests.bench.room import SCREENS, Failed

_FULL = {"moves": 2000, "rooms": 100, "rounds": 7, "within": 0.08, "seconds": 15, "budget": 600}
_QUICK = {"moves": 600, "rooms": 125, "rounds": 5, "within": 0.2, "seconds": 5, "budget": 120}
_OWN_SIZES = {"cluster": {"rooms": 50, "seconds": 25}, "overload": {"rooms": 1150, "seconds": 20}}
_SPARE_FILES = 200


def main():
    parser = _parser()
    asked = parser.parse_args()
    parser.set_defaults(**(_QUICK if asked.quick else _FULL))
    for mode, sizes in _OWN_SIZES.items():
        if getattr(asked, mode):
            parser.set_defaults(**sizes)
    options = parser.parse_args()
    if options.seconds < crowd.MOVE_EVERY:
        parser.error(f"--seconds must be at least {crowd.MOVE_EVERY}, so that every room moves")
    print(machine.describe(), flush=True)
    with TemporaryDirectory() as folder:
        try:
            figures = asyncio.run(_run(Path(folder), options))
        except* Failed as failures:
            logs = "".join(log.read_text() for log in Path(folder).glob("*.log"))
            sys.exit(f"{logs}\nbench: {failures.exceptions[0]}")
    if options.json:
        print(json.dumps(figures))


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take about three minutes")
    parser.add_argument("--json", action="store_true", help="end with the figures on one line")
    parser.add_argument("--moves", type=int, help="timed moves in one room")
    parser.add_argument("--rooms", type=int, help="rooms in the first trial, or in a mode's crowd")
    parser.add_argument("--rounds", type=int, help="trials of many rooms; 0 for none")
    parser.add_argument("--seconds", type=int, help="length of each trial")
    parser.add_argument("--budget", type=int, help="seconds after which no larger trial is begun")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--soak", type=float, metavar="MINUTES", help="memory as rooms come and go"
    )
    instead.add_argument(
        "--history", type=int, nargs="?", const=100_000, help="cost with so many finished matches"
    )
    instead.add_argument("--languages", action="store_true", help="a room in four, against one")
    instead.add_argument(
        "--against", metavar="REVISION", help="one room, against an earlier commit"
    )
    instead.add_argument("--restart", action="store_true", help="time to serve all sockets again")
    instead.add_argument(
        "--watchers", type=int, nargs="?", const=1000, help="the players' delay with an audience"
    )
    instead.add_argument(
        "--cluster", action="store_true", help="PostgreSQL, Redis, nginx and a rolling restart"
    )
    instead.add_argument(
        "--long-jobs",
        type=int,
        nargs="?",
        const=80_000,
        metavar="PAIRS",
        help="the slowest tap during an import, a deal, a backup and a sweep",
    )
    instead.add_argument("--overload", action="store_true", help="more rooms than a server holds")
    parser.add_argument("--idle-rooms", type=int, default=300, help="rooms that --long-jobs sweeps")
    return parser


async def _run(folder, options):
    most_rooms = (machine.become_the_load() - _SPARE_FILES) // (SCREENS + 1)
    if options.soak:
        return await claims.soak(folder, options.soak)
    if options.history:
        figures = await claims.history(folder, options.history, options.moves)
        report.table({name: figures[name] for name in ("full", "empty")})
        return figures
    if options.languages:
        figures = await claims.languages(folder, options.moves)
        report.table({name: figures[name] for name in ("four", "one")})
        return figures
    if options.against:
        figures = await claims.against(folder, options.against, options.moves)
        report.table({name: figures[name] for name in ("now", "then")})
        return figures
    if options.watchers:
        figures = await audience.measure(folder, options.watchers, options.moves)
        report.table({name: figures[name] for name in ("watched", "alone")})
        report.audience(figures)
        return figures
    if options.restart:
        figures = await claims.restart(folder, options.rooms)
        line = "{sockets} sockets served from {first_served_s:.1f} to {last_served_s:.1f} s"
        print(line.format(**figures), "after the kill")
        return figures
    if options.cluster:
        figures = await cluster.measure(folder, options.rooms, options.seconds)
        report.cluster(figures)
        return figures
    if options.long_jobs:
        figures = await long_jobs.measure(folder, options.long_jobs, options.idle_rooms)
        report.long_jobs(figures, long_jobs.TARGET_MS)
        return figures
    if options.overload:
        if options.rooms > most_rooms:
            raise Failed(f"The limit on open files allows only {most_rooms} rooms.")
        figures = await overload.measure(folder, options.rooms, options.seconds)
        report.overload(figures)
        return figures
    return await _compare(folder, options, most_rooms)


async def _compare(folder, options, most_rooms):
    stop_at, parlour = time.monotonic() + options.budget, Parlour(folder)
    contenders = [parlour, Floor(folder, ticking_like=parlour)]
    if reason := install_peer():
        print(f"The peer is left out: {reason}.")
    else:
        contenders.append(Peer(folder))

    counts = await queries.measure(folder)
    with ExitStack() as running:
        for contender in contenders:
            running.enter_context(contender.server)
        columns = await one_room.measure(contenders, options.moves)
        if options.rounds:
            await parlour.prepare_crowds()
            crowds = await crowd.search(
                contenders,
                first=options.rooms,
                most=most_rooms,
                rounds=options.rounds,
                within=options.within,
                seconds=options.seconds,
                stop_at=stop_at,
            )
            columns = {name: figures | crowds[name] for name, figures in columns.items()}

    report.table(columns)
    report.queries(**counts)
    if "peer" in columns:
        print("The peer stores nothing, draws no HTML and sends no ticks.")
    ours, floor = columns["parlour"], columns["floor"]
    return {
        "cpu_vs_floor": ours["cpu_ms"] / floor["cpu_ms"],
        "p99_vs_floor": ours["p99_ms"] / floor["p99_ms"],
        "rooms_vs_floor": _ratio(ours.get("rooms_held"), floor.get("rooms_held")),
        **columns,
        **counts,
    }


def _ratio(ours, floors):
    return ours / floors if floors else None


if __name__ == "__main__":
    main()
