"""`make survive`: plays many games under faults, audits the database, and prints the figures."""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bots import Unplayable
from tests.proofs.survival.audit import audit, pick_of
from tests.proofs.survival.databases import DATABASES
from tests.proofs.survival.ordeal import Ordeal

_FROM_ONE_ADDRESS = "new_rooms=100000,new_groups=100000"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.proofs.survival", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="rooms, of one to three tables")
    parser.add_argument("--at-once", type=int, default=6)
    parser.add_argument("--most-players", type=int, default=15, help="in a room of one table")
    parser.add_argument("--moves-per-kill", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    arguments, started = vars(parser.parse_args()), time.monotonic()
    serving = DATABASES[arguments.pop("database")]
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder) / "data", PARLOUR_LIMITS=_FROM_ONE_ADDRESS) as (server, database),
    ):
        try:
            ordeal = Ordeal(server, **arguments).run()
        except Unplayable as error:
            sys.exit(f"{server.output}\nsurvive: {error}")
        faults = list(audit(database, ordeal.diaries, ordeal.watchers))
        (stored,) = database.execute("SELECT sum(taps) FROM rooms_device").fetchone()
        output = server.output

    tally, tracebacks = ordeal.tally, output.count("Traceback")
    confirmed = sum(len(diary.confirmed) for diary in ordeal.diaries)
    picks = sum(len(set(map(pick_of, diary.confirmed))) for diary in ordeal.watchers)
    figures = {
        "Games played to the end": tally["games"],
        "Rooms split into tables": tally["split"],
        "Rooms kept as groups": tally["kept"],
        "Servers killed": tally["kills"],
        "Sockets cut": tally["cut"],
        "Taps doubled": tally["doubled"],
        "Taps raced, socket against POST": tally["raced"],
        "Taps delayed": tally["delayed"],
        "Taps repeated late": tally["echoed"],
        "Taps confirmed": confirmed,
        "Taps stored whose answer was lost": stored - confirmed,
        "Taps refused": tally["refused"],
        "Watchers’ picks confirmed": picks,
        "Moves or picks lost or doubled": len(faults),
        "Tracebacks in the server's log": tracebacks,
        "Seconds": round(time.monotonic() - started),
    }
    if tracebacks:
        print(output)
    print(*faults, *(f"{name:36}{figure:>7}" for name, figure in figures.items()), sep="\n")
    sys.exit(bool(faults or tracebacks))


if __name__ == "__main__":
    main()
