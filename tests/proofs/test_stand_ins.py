"""Stand-ins finish a game within three minutes, and know no more than their screens show."""

from dataclasses import replace
from random import Random

import pytest

from rooms.actions import stand_ins
from rooms.contract.table import Viewer
from rooms.shelf import GAMES
from rooms.state import time_and_chance
from tests.proofs.disguises import disguise
from tests.support.solo import SoloRoom

pytestmark = pytest.mark.usefixtures("parlour")
both_games = pytest.mark.parametrize("game", ["fam", "undercover"])


def seconds_to_finish(game, seed):
    time_and_chance.rng.seed(seed)
    began = time_and_chance.now()
    list(SoloRoom(game).play(seed))
    return time_and_chance.now() - began


@both_games
def test_a_learner_finishes_in_three_minutes_of_game_time(game, settings, caplog):
    settings.LIMITS = {**settings.LIMITS, "new_rooms": 1000}
    assert max(seconds_to_finish(game, seed) for seed in range(30)) <= 180
    assert "refused a stand-in" not in caplog.text


def given_to_stand_ins(stored, seat):
    """Returns all that the game's functions are given for one seat, or for the host."""
    calls, players = [], stored.game.stand_ins

    def spy(*given):
        calls.append(given[:2])

    spies = replace(players, decide=spy, host=spy)
    list(stand_ins._intents(stored, spies, stored.stand_ins.memories))
    return calls[-1 if seat is None else seat - 2]


@both_games
def test_what_a_stand_in_is_given_does_not_depend_on_others_secrets(game):
    rng = Random(0)
    for seed in range(3):
        for stored in SoloRoom(game).play(seed):
            for seat in (None, *list(stored.players)[1:]):
                viewer = Viewer(seat, frozenset([seat])) if seat else Viewer(is_host=True)
                state = disguise(stored.match.state, viewer, False, rng)
                twin = replace(stored, match=replace(stored.match, state=state))
                assert given_to_stand_ins(stored, seat) == given_to_stand_ins(twin, seat)


def test_a_stand_in_remembers_only_what_its_own_screens_showed():
    fam, memories = GAMES["fam"], {}
    for stored in SoloRoom("fam").play():
        if stored.under_way:
            for seat in range(2, 7):
                screen = fam.screen(stored.match.state, Viewer(seat, {seat}), stored.people)
                memories[seat] = fam.stand_ins.remember(screen, memories.get(seat, ()))
            assert stored.stand_ins.memories == memories
    assert len(memories[2]) > 6
