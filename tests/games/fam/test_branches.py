"""However a Family is shaped, its grid keeps players apart, and its lines can be followed."""

import re
from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

from games.fam.screens.branches import CELL, grid
from games.fam.screens.parts import Branch
from rooms.contract.table import Person

PARENTS = st.integers(1, 15).flatmap(
    lambda size: st.tuples(*(st.integers(0, seat - 1) for seat in range(1, size)))
)


def branch(seat, parents):
    below = tuple(branch(each, parents) for each, parent in parents.items() if parent == seat)
    return Branch(Person(seat, f"P{seat}", seat), below)


def xs_by_row(path):
    """Follows a line, and returns where it is in each row that it touches, in half cells."""
    x, xs = 0, {}
    for command, given_ in re.findall(r"([A-Za-z])([^A-Za-z]+)", path):
        numbers = [float(number) for number in given_.split()]
        x = x + numbers[4] if command == "c" else x if command == "V" else numbers[0]
        if command in "MV":
            xs[int(numbers[-1] // CELL) + 1] = round(x * 2 / CELL, 2)
    return xs


@given(PARENTS, st.integers(1, 8), st.integers(3, 5))
def test_everyone_has_a_cell_of_their_own_below_or_beside_whoever_adopted_them(
    parents, across, rows
):
    parents = dict(enumerate(parents, start=1))
    laid_out = grid(branch(0, parents), across, rows)
    spots = laid_out.spots
    assert sorted(spots) == [0, *parents]
    assert len(laid_out.lines) == len(parents)
    assert spots[0] == (laid_out.across, 1)
    assert laid_out.across <= across
    assert all(0 < x < 2 * laid_out.across and y <= laid_out.rows for x, y in spots.values())
    assert all(a.y != b.y or abs(a.x - b.x) >= 2 for a, b in combinations(spots.values(), 2))
    for seat, parent in parents.items():
        above, below = spots[parent], spots[seat]
        assert above.y < below.y or (above.y == below.y and abs(above.x - below.x) == 2)


@given(PARENTS, st.integers(2, 8), st.integers(3, 5))
def test_no_line_crosses_another_or_runs_behind_a_stranger(parents, across, rows):
    laid_out = grid(branch(0, dict(enumerate(parents, start=1))), across, rows)
    lines = [xs_by_row(line.path) for line in laid_out.lines]
    for line in lines:
        for row in list(line)[1:-1]:
            assert all(abs(x - line[row]) > 0.7 for x, y in laid_out.spots.values() if y == row)
    for one, other in combinations(lines, 2):
        for above, below in pairwise(sorted(one.keys() & other.keys())):
            assert (one[above] - other[above]) * (one[below] - other[below]) >= 0


def test_fourteen_adoptees_hang_in_tiers_and_a_long_chain_winds_from_side_to_side():
    wide = grid(branch(0, dict.fromkeys(range(1, 15), 0)), 5, 4)
    chain = grid(branch(0, {seat: seat - 1 for seat in range(1, 15)}), 5, 4)
    assert [(wide.across, wide.rows), (chain.across, chain.rows)] == [(5, 4), (5, 4)]


def test_a_short_chain_hangs_straight_down():
    chain = grid(branch(0, {1: 0, 2: 1}), 5, 4)
    assert (chain.across, chain.rows) == (1, 3)
