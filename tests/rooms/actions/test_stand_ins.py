from dataclasses import replace

import pytest

from games.fam import moves as fam
from rooms import models
from rooms.contract.stand_ins import Intent
from rooms.shelf import GAMES
from rooms.state import time_and_chance
from tests.support.party import FamRoom, Guest
from tests.support.sockets import Socket, runs_async
from tests.support.solo import SoloRoom


def dealt(game="undercover"):
    room = SoloRoom(game)
    room.learner.taps("deal")
    return room


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_at_home_opens_the_lesson_among_stand_ins(parlour, game):
    home = Guest("/")
    forms = [form for form in home.page.forms if form.hidden.get("table") == "stand_ins"]
    form = next(form for form in forms if form.hidden["game"] == game)
    page = Guest("/host", client=home.client).post(form.data())
    assert page.headline.startswith("How to play")
    assert "The Robos are stand-ins" in page.text("#news")
    assert page.verbs - {"skip_moment"} == {"deal"}


def test_a_game_without_stand_ins_offers_none(parlour, monkeypatch):
    monkeypatch.setattr(GAMES["fam"], "stand_ins", None)
    assert Guest("/").page.text().count("Learn it alone") == 1
    assert "no stand-ins" in Guest("/host").post({"table": "stand_ins", "game": "fam"}).text()


def test_stand_ins_move_one_at_a_time_even_after_an_outage(parlour):
    room = dealt()
    assert room.passes(0.5).match.state.ready == ()
    assert room.passes(0.5).match.state.ready == (2,)
    assert room.passes(3600).match.state.ready == (2, 3)


def test_stand_ins_wait_in_a_pause(parlour):
    room = dealt()
    room.forge(room.learner, "pause", timely=False)
    assert room.passes(10).match.state.ready == ()
    room.learner.taps("resume")
    assert room.passes(1).match.state.ready == (2,)


def test_stand_ins_wait_while_the_learner_is_offline(parlour):
    room = dealt()
    room.tv.asleep = True
    assert room.passes(30).match.state.ready == ()
    assert "1 of 5 are ready" in room.learner.page.text()


def test_a_stand_in_cannot_take_a_hosts_step(parlour, monkeypatch):
    bossy = replace(
        GAMES["fam"].stand_ins,
        decide=lambda *_: Intent(fam.EveryoneHere(), 1),
        host=lambda _: None,
    )
    monkeypatch.setattr(GAMES["fam"], "stand_ins", bossy)
    assert not dealt("fam").passes(5).match.state.everyone_here


def test_a_new_game_starts_with_empty_memories(parlour):
    room = SoloRoom("fam")
    list(room.play())
    room.learner.taps("deal")
    assert set(room.stored.stand_ins.memories.values()) == {()}


def test_nobody_else_can_join_and_no_url_shows_a_stand_ins_card(parlour):
    room = dealt()
    assert "locked" in room.stranger().tries("join", name="Ana").notice
    peeking = Guest(f"/{room.code}?seat=2", client=room.learner.client)
    assert "Robo" not in peeking.page.text("#bar")


def test_an_ordinary_room_keeps_nothing_for_stand_ins(parlour):
    room = FamRoom().start()
    assert models.Room.objects.get(pk=room.id).stand_ins == ""


@runs_async
async def test_the_hub_moves_a_stand_in_with_nobody_tapping(live_room):
    room = await live_room(dealt)
    async with Socket(room.learner) as phone:
        time_and_chance.now.advance(1)
        await phone.until(lambda page: "1 of 5 are ready" in page.text())


def test_a_learner_who_does_not_know_the_word_can_have_another(parlour):
    room = dealt()
    room.learner.taps("dont_know")
    room.learner.taps("redeal")
    assert (room.stored.deals, room.passes(1).match.state.ready) == (2, (2,))
