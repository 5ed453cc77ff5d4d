"""Estimates how long a game usually takes, from how many rounds it lasts and what each one holds.

The rounds come from a small model, which a test holds close to games simulated with the real rules.
"""

from functools import cache

from games.undercover.moves import SetUp
from games.undercover.rules import deal
from games.undercover.state import Way
from rooms.contract.table import Table

# In seconds. These are estimates, and have not been timed at a real table.
_LOOK = 30
_SPOKEN_CLUE, _TYPED_CLUE = 10, 20
_VOTE = 30
_GUESS = 20
_PASS_THE_PHONE = 10

_GUESSES_WRONG = 0.75


@cache
def rounds(undercovers: int, civilians: int, most: int) -> float:
    """Returns how many more rounds a game lasts on average, if it may last at `most` that many."""
    if not most or not 0 < undercovers < civilians:
        return 0
    # How many times likelier an Undercover is to be voted out than a Civilian. Crowds are wiser.
    edge = 2 + civilians / 3
    caught = edge * undercovers / (edge * undercovers + civilians)
    if_caught = _GUESSES_WRONG * rounds(undercovers - 1, civilians, most - 1)
    return 1 + caught * if_caught + (1 - caught) * rounds(undercovers, civilians - 1, most - 1)


def minutes(options: SetUp, table: Table) -> int:
    counts = deal.counts(options, len(table.seats))
    played = rounds(counts.undercovers, counts.civilians, options.last_round or counts.players)
    speakers = counts.players - (played - 1) / 2  # In the average round.
    passing = _PASS_THE_PHONE if table.shares_a_phone else 0
    clue = _TYPED_CLUE + passing if options.typed_clues else _SPOKEN_CLUE
    ballot = passing if deal.way(options, table) is Way.ON_PHONES else 0
    a_round = speakers * (clue + ballot) + options.discussion * 60 * table.stretch + _VOTE
    once = _LOOK + counts.players * passing + counts.undercovers * _GUESS
    return round((once + played * a_round) / 60)
