from collections import Counter
from statistics import mean

import pytest

from games.fam import length
from tests.games.fam.simulation import HOUSE_RULES, SIZES, simulate

GAMES = 8


@pytest.mark.parametrize("on", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_games_end_in_the_estimated_number_of_guesses_and_no_seat_keeps_winning(on):
    played = {players: simulate(players, GAMES, **on) for players in SIZES}
    starters_wins = 0
    for players, outcomes in played.items():
        wins = Counter(outcome.winner for outcome in outcomes)
        assert max(wins.values()) <= 0.75 * GAMES, players
        starters_wins += wins[1]
    assert starters_wins < 2 * sum(GAMES / players for players in SIZES)

    herrings = on.get("red_herrings", 0)
    for sizes in SIZES[:5], SIZES[5:]:
        ratios = [game.guesses / length.guesses(n, herrings) for n in sizes for game in played[n]]
        assert mean(ratios) == pytest.approx(1, abs=0.15)
