"""Ranks players by their points over several games."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rooms.contract.table import Seat


class Standing(NamedTuple):
    place: int
    seat: Seat
    points: int


def standings(games: Sequence[Mapping[Seat, int]]) -> list[Standing]:
    """Returns everyone who played, best first. `games` holds each game's points, earliest first.

    Equal totals are split by the best single game, then by the latest game in which they differ.
    Players who scored the same in every game share a place.
    """
    records = {}
    for seat in sorted({seat for game in games for seat in game}):
        won = [game.get(seat, 0) for game in games]
        records[seat] = (sum(won), max(won), *reversed(won))
    best_first = sorted(records.values(), reverse=True)
    return sorted(Standing(1 + best_first.index(r), seat, r[0]) for seat, r in records.items())
