"""Lays out the TV's cork board: everyone's photograph, and strings from voters to the accused.

The photographs fill a grid column by column. The accused is in the middle and those who voted for
them are nearest, so that a string never passes someone who voted otherwise. Any other vote is a tag
on the voter's photograph. Strings are drawn in hundredths of the grid's width and height.
static/undercover/css/cork_board.css has the grid.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rooms.contract.parts import Part
from rooms.contract.table import People, Person, Seat

_MOST_IN_TWO_ROWS = 12
_MOST_COLUMNS = 10  # With more, a long name would not fit under its photograph.
_DROPS = {"": 0, "lowered": 0.12, "alone": 0.5}  # How far down its row a photograph hangs.
_EDGE = 0.8  # How many columns from the middle of the accused's photograph its pins are.
_SAG = 12
_LAST_TURN = 19


class Place(NamedTuple):
    """Where a photograph's pin is, in columns from the left and rows from the top."""

    x: float
    y: float
    starts_column: bool = True
    drop: str = ""


class String(NamedTuple):
    """A string from (x, y), with SVG paths from there for it and for the pin at its end."""

    x: float
    y: float
    path: str
    pin: str


class Pinned(NamedTuple):
    """A photograph. `turn` says when it is pinned up, from 0 to 19."""

    person: Person
    place: Place
    accused: bool
    leads: bool
    votes: int
    suspect: Person | None
    string: String | None
    turn: int


@dataclass(frozen=True, slots=True)
class CorkBoard(Part):
    """The votes as they are counted, or as they stand once the accused has been `caught`."""

    template = "undercover/cork_board.html"
    photographs: tuple[Pinned, ...]
    columns: int
    rows: int
    caught: bool
    ghosts: frozenset[Seat] = frozenset()


def cork_board(
    seats: Sequence[Seat],
    votes: Mapping[Seat, Seat],
    leaders: Sequence[Seat],
    people: People,
    *,
    caught: bool = False,
) -> CorkBoard:
    """Pins up `seats`. The `leaders` are the accused, unless there are too many to fit."""
    board = _arrange(seats, votes, leaders)
    if board.columns > _MOST_COLUMNS:
        board = _arrange(seats, votes, ())

    def string(voter: Seat) -> String:
        start, end = board.places[voter], board.places[votes[voter]]
        edge = end.x - _EDGE if end.x > start.x else end.x + _EDGE
        x, y = start.x / board.columns * 100, start.y / board.rows * 100
        across = edge / board.columns * 100 - x
        # It ends level with the top of its row, so that it crosses no face or name.
        down = int(start.y) / board.rows * 100 - y
        path = f"M0 0q{across / 2:.1f} {down / 2 + _SAG / board.rows:.1f} {across:.1f} {down:.1f}"
        return String(round(x, 1), round(y, 1), path, f"M{across:.1f} {down:.1f}h.01")

    # The accused's blank photograph goes up first, and the votes for a leader land last.
    landing = sorted(
        seats, key=lambda seat: (seat not in board.accused, votes.get(seat) in leaders)
    )
    counts = Counter(votes.values())
    photographs = tuple(
        Pinned(
            people[seat],
            place,
            accused=seat in board.accused,
            leads=seat in leaders,
            votes=counts[seat],
            suspect=people[votes[seat]] if seat in votes else None,
            string=string(seat) if seat in board.strung else None,
            turn=landing.index(seat) * _LAST_TURN // max(len(landing) - 1, 1),
        )
        for seat, place in board.places.items()
    )
    return CorkBoard(photographs, board.columns, board.rows, caught)


class _Arrangement(NamedTuple):
    places: dict[Seat, Place]  # From left to right.
    accused: Sequence[Seat]
    strung: set[Seat]
    columns: int
    rows: int


def _arrange(
    seats: Sequence[Seat], votes: Mapping[Seat, Seat], accused: Sequence[Seat]
) -> _Arrangement:
    others = [seat for seat in seats if seat not in accused]
    rows = 2 if len(others) + 2 * len(accused) <= _MOST_IN_TWO_ROWS + 2 else 3
    if not accused:
        columns = _columns(others, rows)
        return _Arrangement(_hang(columns, 0, rows), (), set(), len(columns), rows)

    # Each side is listed from the middle outwards.
    left = [seat for seat in others if votes.get(seat) == accused[0]]
    right = [seat for seat in others if votes.get(seat) == accused[-1]]
    if len(accused) == 1:
        left, right = left[::2], left[1::2]
    strung = {*left, *right}
    for seat in others:
        if seat not in strung:
            min(left, right, key=len).append(seat)

    before, after = _columns(left, rows)[::-1], _columns(right, rows)
    middle = {seat: Place(len(before) + 2 * n + 1, 0) for n, seat in enumerate(accused)}
    beyond = len(before) + 2 * len(accused)
    places = _hang(before, 0, rows, lowest=len(before) - 1) | middle | _hang(after, beyond, rows)
    # An empty column keeps the accused in the middle, where there is width to spare.
    spare = rows == 2 and len(before) > len(after)
    return _Arrangement(places, accused, strung, beyond + len(after) + spare, rows)


def _columns(seats: list[Seat], rows: int) -> list[list[Seat]]:
    return [seats[first : first + rows] for first in range(0, len(seats), rows)]


def _hang(columns: list[list[Seat]], first: int, rows: int, lowest: int = 0) -> dict[Seat, Place]:
    """Places `columns` from column `first`. In two rows, every other one from `lowest` is lower."""
    places = {}
    for number, column in enumerate(columns):
        drop = ""
        if rows == 2 and len(columns) == len(column) == 1:
            drop = "alone"
        elif rows == 2 and (number - lowest) % 2 == 0:
            drop = "lowered"
        for row, seat in enumerate(column):
            places[seat] = Place(first + number + 0.5, row + _DROPS[drop], row == 0, drop)
    return places
