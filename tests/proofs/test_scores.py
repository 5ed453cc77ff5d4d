from statistics import mean

import pytest

from tests.proofs.evenings import EVENINGS, share_from_fam, sizes, ties_for_first

GAMES = 40


@pytest.mark.parametrize("length", [1, 3, 5])
@pytest.mark.parametrize("kinds", EVENINGS.values(), ids=EVENINGS)
def test_a_tie_for_first_is_rare(kinds, length):
    assert mean(ties_for_first(kinds, length, size, GAMES) for size in sizes(kinds)) < 0.03


def test_neither_game_swamps_the_other():
    assert 0.4 < mean(share_from_fam(size, GAMES) for size in sizes(["fam"])) < 0.65
