import pytest

from tests.support.party import FamRoom, Guest

pytestmark = pytest.mark.usefixtures("parlour")


def test_the_scoreboard_adds_up_every_game_and_remembers_who_left():
    room = FamRoom().start().finish()
    room.tv.taps("deal")
    room.lock_in().read().tv.taps("start_with", head=1)
    room.finish().felix.taps("leave")
    evening = Guest(f"/{room.code}/evening").page
    assert evening.texts(".scoreboard .points") == ["36", "10", "10", "10", "10", "10"]
    assert evening.texts(".scoreboard .place") == ["1", "2", "2", "2", "2", "2"]
    assert "Felix" in evening.text(".scoreboard")
    assert evening.texts(".recaps h2") == ["Game 2: FAM", "Game 1: FAM"]
