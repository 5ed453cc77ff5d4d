from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rooms.shelf import GAMES
from rooms.state import tables


@pytest.mark.parametrize(
    ("game", "players", "size", "count"),
    [
        ("undercover", 24, 0, 1),
        ("undercover", 25, 0, 3),
        ("undercover", 8, 6, 1),
        ("undercover", 9, 6, 2),
        ("undercover", 28, 6, 5),
        ("fam", 28, 6, 4),
        ("fam", 16, 20, 2),
        ("fam", 0, 6, 1),
    ],
)
def test_the_number_of_tables(game, players, size, count):
    assert tables.count(players, size, GAMES[game].box) == count


@pytest.mark.parametrize("game", GAMES)
def test_every_table_can_play_whatever_size_the_host_picks(game):
    box = GAMES[game].box
    for players in range(box.fewest, 61):
        for size in tables.SIZES:
            at = tables.spread(
                dict.fromkeys(range(players), 1), tables.count(players, size, box), {}
            )
            sizes = Counter(at.values()).values()
            assert box.fewest <= min(sizes) <= max(sizes) <= min(box.most, min(sizes) + 1)


def test_a_new_table_takes_the_last_comers_and_moves_nobody_else():
    before = {phone: phone % 2 + 1 for phone in range(14)}
    after = tables.spread(dict.fromkeys(range(15), 1), 3, before)
    assert {phone for phone in after if after[phone] != before.get(phone)} == {10, 11, 12, 13, 14}


@given(st.lists(st.integers(1, 4), min_size=6, max_size=20), st.integers(2, 6), st.randoms())
def test_shared_phones_leave_tables_no_further_apart_than_one_phone(seats, count, rng):
    phones = dict(enumerate(seats))
    at = tables.spread(phones, count, {phone: rng.randint(1, 8) for phone in phones})
    sizes = [sum(phones[p] for p in at if at[p] == table) for table in range(1, count + 1)]
    assert min(sizes) > 0
    assert max(sizes) - min(sizes) <= max(seats)
