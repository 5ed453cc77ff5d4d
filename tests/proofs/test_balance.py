"""No house rule of Undercover lets one side win nearly always, at any size of table."""

import pytest

from games.undercover.rules import deal, length
from games.undercover.rules.house import quick_game
from tests.proofs.balance import RULES, SHORTEST, SIZES, by_size, options_for, simulate

NEARLY_ALWAYS = 0.9
# The other rules change how clues are given, which the model doesn't see, so fewer games will do.
DECISIVE = {"Quick game", "Ghosts", "Lovers", "Avenger", "All eight"}


@pytest.mark.parametrize("rule", RULES)
def test_each_side_has_a_fair_chance(rule):
    outcomes = by_size(rule, games=60 if rule in DECISIVE else 25)
    assert set(outcomes) >= set(range(6, 21))
    shares = {players: outcome.civilians_win for players, outcome in outcomes.items()}
    assert {n: s for n, s in shares.items() if max(s, 1 - s) > NEARLY_ALWAYS} == {}


@pytest.mark.parametrize(("players", "undercovers"), [(10, 3), (15, 3), (20, 2), (20, 4)])
def test_a_quick_games_limit_gives_the_civilians_a_chance(players, undercovers, monkeypatch):
    shortest = options_for(players, undercovers=undercovers, last_round=SHORTEST)
    assert simulate(players, shortest, 150).civilians_win > 1 - NEARLY_ALWAYS

    monkeypatch.setattr(quick_game, "fewest_rounds", lambda players, undercovers: undercovers)
    one_round_each = options_for(players, undercovers=undercovers, last_round=SHORTEST)
    assert simulate(players, one_round_each, 150).civilians_win < 1 - NEARLY_ALWAYS


@pytest.mark.parametrize("players", SIZES[::4])
def test_set_ups_estimate_of_the_rounds_is_close_to_the_simulations(players):
    counts = deal.suggested(players)
    estimate = length.rounds(counts.undercovers, counts.civilians, players)
    assert estimate == pytest.approx(simulate(players, options_for(players), 150).rounds, rel=0.15)
