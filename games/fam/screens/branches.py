"""Lays a Family tree out from the top down, on a grid that is only so many players across.

Each generation has a row, in the order of those who adopted them, so no two lines cross. Whoever
doesn't fit waits for a later row, and their line runs down between the players of this one. A tree
that would be too tall grows sideways: an adoptee may then stand beside whoever adopted them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from rooms.contract.table import Seat

if TYPE_CHECKING:
    from games.fam.screens.parts import Branch

# In the drawing of the lines, a cell is 20 units square. Its top 6 are the gap between two rows.
CELL, GAP = 20, 6
_FACE = 11  # How far down its cell a line meets a player.


class Spot(NamedTuple):
    """The middle of a player's cell. `x` counts half cells from the left, and `y` rows from 1."""

    x: int
    y: int


class Line(NamedTuple):
    """The SVG path to an adoptee, and the colour of whoever adopted them."""

    path: str
    colour: int


@dataclass(frozen=True, slots=True)
class Grid:
    across: int
    rows: int
    spots: dict[Seat, Spot]
    lines: tuple[Line, ...]
    tangle: float  # How far its lines run sideways and past other players, in half cells.


@dataclass(slots=True)
class _Item:
    """A player in a row, or a line that runs through it from `parent` to those still `waiting`."""

    parent: "Branch"
    player: "Branch | None"
    waiting: list["Branch"] = field(default_factory=list["Branch"])


def grid(head: "Branch", most_across: int, most_rows: int) -> Grid:
    """Returns the least tangled of a few layouts, within `most_rows` if any of them is."""
    plain = _grid(head, _rows(head, most_across, sideways=False, small_first=False))
    if plain.rows == head.depth <= most_rows and plain.tangle <= 2 * len(plain.lines):
        return plain
    ways = [(False, True)] + [(True, False), (True, True)] * (plain.rows > most_rows)
    others = [
        _grid(head, _rows(head, most_across, sideways=sideways, small_first=small_first))
        for sideways, small_first in ways
    ]
    return min(plain, *others, key=lambda each: (max(each.rows, most_rows), each.tangle))


def _grid(head: "Branch", rows: list[list[_Item]]) -> Grid:
    across = max(sum(item.player is not None for item in row) for row in rows)
    spots = {head.person.seat: Spot(across, 1)}
    # The path from each player towards their adoptees, as far as it has come, and its x there.
    stems = {head.person.seat: _stem(Spot(across, 1))}
    lines: list[Line] = []
    tangle = 0.0
    for y, row in enumerate(rows[1:], start=2):
        above, placed = dict(stems), list(zip(row, _positions(row, across, stems), strict=True))
        spots |= {item.player.person.seat: Spot(int(x), y) for item, x in placed if item.player}
        for item, x in placed:
            parent = item.parent.person
            if parent.seat in above:
                path, start = above[parent.seat]
                path += _bend((x - start) * CELL / 2)
                tangle += abs(x - start) + (0 if item.player else 3)
            else:
                path = f"{_start(spots[parent.seat])}H{x * CELL / 2:g}"
                tangle += 4
            if item.player is None:
                stems[parent.seat] = f"{path}V{y * CELL - 1}", x
            else:
                lines.append(Line(f"{path}V{(y - 1) * CELL + _FACE}", parent.colour))
                stems[item.player.person.seat] = _stem(Spot(int(x), y))
    return Grid(across, len(rows), spots, tuple(lines), tangle)


def _rows(head: "Branch", across: int, *, sideways: bool, small_first: bool) -> list[list[_Item]]:
    rows = [[_Item(head, head, list(head.adoptees))]]
    while above := [item for item in rows[-1] if item.waiting]:
        row = _next_row(above, across, small_first=small_first)
        if sideways:
            _fill(row, across, leftwards=len(rows) % 2 == 0)
        rows.append(row)
    return rows


def _next_row(above: list[_Item], across: int, *, small_first: bool) -> list[_Item]:
    """Takes as many adoptees as fit. Large branches first are shorter, and small first plainer."""
    ranked = [
        (adoptee.size if small_first else -adoptee.size, adoptee.person.seat)
        for item in above
        for adoptee in item.waiting
    ]
    chosen = {seat for _size, seat in sorted(ranked)[:across]}
    row: list[_Item] = []
    for number, item in enumerate(above):
        parent = item.player or item.parent
        here = _largest_in_the_middle([each for each in item.waiting if each.person.seat in chosen])
        items = [_Item(parent, each, list(each.adoptees)) for each in here]
        if later := [each for each in item.waiting if each.person.seat not in chosen]:
            is_on_the_left = number < len(above) / 2
            items.insert((len(items) + is_on_the_left) // 2, _Item(parent, None, later))
        row += items
    return row


def _largest_in_the_middle(branches: list["Branch"]) -> list["Branch"]:
    ordered = sorted(branches, key=lambda branch: branch.size)
    return ordered[::2] + ordered[1::2][::-1]


def _fill(row: list[_Item], across: int, *, leftwards: bool) -> None:
    """Moves adoptees up into a row's empty cells, each beside whoever adopted them."""
    ends = [item for item in row if item.player]
    for _empty in range(across - len(ends)):
        choices = [(end, adoptee) for end in ends for adoptee in end.waiting]
        if not choices:
            return
        end, adoptee = max(choices, key=lambda choice: choice[1].depth)
        end.waiting.remove(adoptee)
        beside = _Item(end.player or end.parent, adoptee, list(adoptee.adoptees))
        row.insert(row.index(end) + (not leftwards), beside)
        ends[ends.index(end)] = beside


def _positions(row: list[_Item], across: int, stems: dict[Seat, tuple[str, float]]) -> list[float]:
    """Returns each item's x. The row is centred, and then leans towards where its lines start."""
    xs = list(_side_by_side(row))
    spare = across - sum(item.player is not None for item in row)
    pulls = [
        stems[item.parent.person.seat][1] - x - spare
        for item, x in zip(row, xs, strict=True)
        if item.parent.person.seat in stems
    ]
    lean = max(-spare, min(spare, round(sum(pulls) / len(pulls) * 0.7)))
    return [x + spare + lean for x in xs]


def _side_by_side(row: list[_Item]) -> Iterator[float]:
    """Lines take no room. Those that share a gap between two players are spread out in it."""
    edge = 0
    for are_lines, items in groupby(row, key=lambda item: item.player is None):
        count = len(list(items))
        for number in range(count):
            yield edge + (number - (count - 1) / 2) / 10 if are_lines else edge + 2 * number + 1
        edge += 0 if are_lines else 2 * count


def _start(spot: Spot) -> str:
    return f"M{spot.x * CELL // 2} {(spot.y - 1) * CELL + _FACE}"


def _stem(spot: Spot) -> tuple[str, float]:
    return f"{_start(spot)}V{spot.y * CELL - 1}", spot.x


def _bend(sideways: float) -> str:
    return f"c0 5 {sideways:g} 2 {sideways:g} {GAP + 1}" if sideways else ""
