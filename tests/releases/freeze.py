"""Stores a data set for this release: `python -m tests.releases.freeze 0.1`.

Once a release is out, its files here never change. Every later release must open them.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path
from random import Random

import django

SITUATIONS = {
    "undercover": "peeking clues acting signal pointing voting tally last_guess finished"
    " typing discussing avenging",
    "fam": "choosing reading screen_reading who_starts guessing asking gathering tie_break"
    " finished",
}
HOUSE_RULES = {"screen_reading": {"screen_reads": "on", "red_herrings": 2, "typed_guesses": "on"}}
HOUSE_RULES |= {
    key: {"typed_clues": "on", "discussion": 1, "ghosts": "on", "avenger": "on"}
    for key in ["typing", "discussing", "avenging"]
}


def situation(stored):
    state = stored.match.state
    return state.turn.kind if state.phase == "play" else state.phase


def freeze(name):
    from django.core.management import call_command
    from django.db import connection, transaction

    from rooms.access import cookies
    from rooms.state import time_and_chance
    from tests.proofs.wander import seat_everyone, wander
    from tests.support import decks
    from tests.support.clock import StillClock

    call_command("migrate", verbosity=0)
    decks.stock()
    time_and_chance.rng = Random(0)
    rooms = []
    for game, situations in SITUATIONS.items():
        for wanted in situations.split():
            for rng in map(Random, count()):
                with transaction.atomic():
                    time_and_chance.now = StillClock()
                    room, _seatless = seat_everyone(game, rng, **HOUSE_RULES.get(wanted, {}))
                    played = wander(room, rng, hurried=wanted == "tie_break")
                    if any(situation(stored) == wanted for stored in played):
                        break
                    transaction.set_rollback(True)
            pages = [
                (guest.path, guest.client.cookies[cookies.DEVICE].value, guest.page.secret)
                for guest in (room.tv, *room.guests)
            ]
            rooms.append(
                {"code": room.code, "in": wanted, "at": time_and_chance.now(), "pages": pages}
            )
    here = Path(__file__).parent
    (here / f"{name}.sql").write_text("\n".join(connection.connection.iterdump()) + "\n", "utf-8")
    lines = ",\n".join(json.dumps(room, ensure_ascii=False) for room in rooms)
    (here / f"{name}.json").write_text(f"[\n{lines}\n]\n", "utf-8")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    freeze(sys.argv[1])
