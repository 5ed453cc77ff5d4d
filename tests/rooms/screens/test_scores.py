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
    assert evening.texts(".scoreboard li > small")[0] == "Latest game: +18"


def test_a_tv_shows_the_leaders_and_a_phone_shows_everyone():
    room = FamRoom(15).start().finish()
    assert len(room.tv.page.texts(".scoreboard li")) == 12
    assert room.tv.page.text(".left-out").startswith("3 more players")
    assert len(room.ben.page.texts(".scoreboard li")) == 15
    evening = Guest(f"/{room.code}/evening", client=room.ben.client).page
    assert len(evening.texts(".scoreboard li")) == 15


def test_the_leaders_portrait_is_crowned_in_the_lobby():
    room = FamRoom().start().finish()
    assert room.tv.taps("to_lobby").texts(".roster .lit bdi") == ["Ana"]


def test_each_player_is_told_their_points_once_the_game_is_over_and_a_latecomer_is_not():
    room = FamRoom().start()
    latecomer = room.join("Zoë")
    room.guests.remove(latecomer)
    assert not room.ana.page.texts(".winnings")
    room.finish()
    assert room.ana.page.text(".winnings") == "Points: +18 You’re number 1 of 6 overall."
    assert room.ben.page.text(".winnings") == "Points: +5 You’re number 2 of 6 overall."
    assert not latecomer.page.texts(".winnings")
