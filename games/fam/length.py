"""Estimates how long a game takes, for the set-up. docs/rules.md gives the figures' source."""

from games.fam.moves import SetUp
from games.fam.rules.house_rules.screen_reads import SECONDS_EACH
from games.fam.rules.reading import PASSES
from games.fam.rules.timers import GATHER_SECONDS
from rooms.contract.table import Table

CHOOSING_SECONDS = 90
SPOKEN_GUESS_SECONDS, TYPED_GUESS_SECONDS = 15, 25


def guesses(players: int, herrings: int) -> float:
    """Returns about how many guesses a game takes, as fitted to simulated games."""
    return players * (0.3 * players + 0.53 * herrings)


def minutes(options: SetUp, table: Table) -> int:
    """Slow clocks lengthen only what always runs to its end: players guess as soon as they can."""
    players, stretch = len(table.seats), table.stretch
    reading = PASSES * (players + options.red_herrings) * SECONDS_EACH
    if options.screen_reads:
        reading *= stretch
    each = TYPED_GUESS_SECONDS if options.typed_guesses else SPOKEN_GUESS_SECONDS
    guessing = guesses(players, options.red_herrings) * each
    gathering = max(players - 2, 0) * GATHER_SECONDS * stretch
    return round((CHOOSING_SECONDS + reading + guessing + gathering) / 60)
