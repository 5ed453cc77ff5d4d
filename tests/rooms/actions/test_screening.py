import logging
from dataclasses import fields

import pytest

from rooms import models
from rooms.actions import screening
from rooms.shelf import GAMES
from rooms.state import moves
from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")
RUDE = "Sh1thead"


@pytest.fixture
def room(parlour):
    return UndercoverRoom().switch(family_friendly=True)


def test_a_rude_name_is_refused_kindly_and_stays_in_its_box(room, caplog):
    caplog.set_level(logging.DEBUG)
    page = room.stranger().tries("join", name=RUDE)
    assert "family friendly" in page.notice
    assert RUDE not in page.notice + caplog.text
    assert page.form("join").data()["name"] == RUDE
    assert len(room.stored.players) == 5


@pytest.mark.parametrize("verb", ["add_seat", "rename"])
def test_a_rude_name_cannot_come_in_later(room, verb):
    assert "family friendly" in room.ana.tries(verb, name=RUDE).notice
    assert not models.Player.objects.filter(name=RUDE).exists()


def test_nothing_is_screened_with_the_switch_off():
    assert UndercoverRoom().join(RUDE).seat == 6


def test_every_screened_field_is_text():
    for kind in (*moves.MOVES, *(kind for game in GAMES.values() for kind in game.moves)):
        assert set(kind.screened) <= {each.name for each in fields(kind) if each.type is str}


def test_turning_the_switch_on_hides_the_rude_names_already_there():
    room = UndercoverRoom(3, names=["Dick Van Dyke", RUDE, "A55"])
    room.guests[2].taps("leave")
    screening.hide_rude_names(room.stored)
    names = [person.name for person in room.stored.people.values()]
    assert names == ["Dick Van Dyke", "Coral Fox", "Blue Octopus"]


def test_a_hidden_name_goes_from_every_page_and_only_its_owner_is_told():
    room = UndercoverRoom(names=["Ana", "Smelly", "Cleo", "Dad", "Eve"]).start().finish()
    room.tv.taps("hide_name", seat=2)
    for path in ("", "/tv", "/evening"):
        for guest in (room.tv, room.ana, room.smelly):
            assert b"Smelly" not in guest.client.get(f"/{room.code}{path}").content
    assert b"Coral Fox" in room.tv.client.get(f"/{room.code}/evening").content
    assert "changed your name to Coral Fox" in room.smelly.page.text("#news")
    assert "changed your name" not in room.ana.page.html + room.tv.page.html


def test_only_the_host_can_change_a_hidden_name():
    room = UndercoverRoom()
    room.tv.taps("hide_name", seat=2)
    assert "Ask them to change it" in room.ben.tries("rename", name="Ben").notice
    room.tv.taps("rename", seat=2, name="Ben")
    room.ben.taps("rename", name="Benny")


def test_a_neutral_name_is_never_another_players():
    room = UndercoverRoom(2, names=["Coral Fox", "Ben"])
    room.tv.taps("hide_name", seat=2)
    assert room.stored.people[2].name == "Coral Fox 2"


@pytest.mark.parametrize(("pair", "right"), [("Cat, Dog", False), (f"{RUDE}, Sh1tface", True)])
def test_a_rude_last_guess_is_judged_and_not_shown(room, pair, right):
    room.start(own_pairs=pair)
    room.finish(room.state.story.pair.word.text if right else RUDE)
    (caught,) = room.state.story.exits
    assert (caught.guess, caught.guessed_right) == ("•••", right)
    assert right or RUDE not in room.tv.page.html


def test_a_rude_last_guess_is_shown_with_the_switch_off():
    assert RUDE in UndercoverRoom().start().finish(RUDE).tv.page.html
