"""Ranks players by their points over several games."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rooms.contract.table import Seat


class Standing(NamedTuple):
    place: int
    seat: Seat
    points: int
    games: tuple[int, ...]  # Their points from each game that they played, earliest first.


def standings(games: Sequence[Mapping[Seat, int]]) -> list[Standing]:
    """Returns everyone who played, best first. `games` holds each game's points, earliest first.

    Equal totals are split by the best single game, then by each player's own games, latest first,
    so it doesn't matter whose table was dealt last. Players with the same scores share a place.
    """
    played = {
        seat: tuple(game[seat] for game in games if seat in game)
        for seat in {seat for game in games for seat in game}
    }
    best_first = sorted(map(_merit, played.values()), reverse=True)
    return sorted(
        Standing(1 + best_first.index(_merit(won)), seat, sum(won), won)
        for seat, won in played.items()
    )


def _merit(won: tuple[int, ...]) -> tuple[int, ...]:
    return sum(won), max(won), *reversed(won)
