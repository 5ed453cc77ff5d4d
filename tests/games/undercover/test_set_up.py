"""The options, the room's switches and the house rules, through real pages."""

from dataclasses import replace

import pytest

from games.undercover import moves
from games.undercover.game import Undercover
from games.undercover.rules import length
from games.undercover.screens.parts import FormatCard
from games.undercover.state import Format, Way
from rooms.contract.game import Preset
from rooms.contract.table import Table as Seats
from tests.games.table import Onlooker, refused, said
from tests.games.undercover.table import Table
from tests.support.party import Guest, UndercoverRoom

EVERY_RULE = {
    "typed_clues": "on",
    "discussion": 1,
    "spoken_guess": "on",
    "no_charades": "on",
    "last_round": 3,
    "ghosts": "on",
    "lovers": "on",
    "avenger": "on",
}


def test_a_form_without_the_house_rules_fields_deals_the_rulebooks_game(parlour):
    room = UndercoverRoom()
    room.forge(room.tv, "set_up", timely=False, undercovers=1, decoys=0)
    assert not room.deal().state.story.house.has_rules


def test_saving_the_form_again_keeps_every_house_rule(parlour):
    room = UndercoverRoom(6)
    room.tv.taps("set_up", typist=2, **EVERY_RULE)
    saved = room.stored.options
    room.tv.taps("set_up")
    assert room.stored.options == saved
    assert "8 house rules" in room.ana.page.text()


def test_a_rule_that_the_table_is_too_small_for_stops_the_deal(parlour):
    room = UndercoverRoom(5)
    room.tv.taps("set_up", lovers="on")
    assert room.tv.tries("deal").notice == "The Lovers need at least 6 players."


def test_only_the_rules_that_are_on_are_taught_on_every_screen(parlour):
    assert UndercoverRoom(6).deal().tv.page.texts(".house-rules dt") == []
    assert UndercoverRoom(6).deal(ghosts="on").ana.page.texts(".house-rules dt") == ["Ghosts"]
    room = UndercoverRoom(6).deal(**EVERY_RULE)
    assert {len(each.page.texts(".house-rules dt")) for each in (room.tv, room.ana)} == {8}
    room.tv.taps("start_anyway")
    assert {len(each.page.texts(".house-rules dt")) for each in (room.tv, room.ana)} == {8}


def test_a_clue_stays_text_and_a_refusal_keeps_it(parlour):
    room = UndercoverRoom().start(typed_clues="on")
    typist = room.at(room.state.typist)
    too_long = typist.tries("clue", clue="x" * 31)
    assert "30 characters" in too_long.notice
    assert too_long.form("clue").filled == {"clue": "x" * 31}
    typist.taps("clue", clue="<b>hot</b>")
    assert "<b>hot</b>" in room.tv.page.text(".statements")


def test_a_family_friendly_room_screens_a_clue(parlour):
    room = UndercoverRoom().switch(family_friendly=True).start(typed_clues="on")
    typist = room.state.typist
    assert room.at(typist).tries("clue", clue="shit").notice
    assert room.state.typist == typist


def test_what_the_host_hides_at_the_end_is_in_no_page(parlour):
    room = UndercoverRoom().start(typed_clues="on")
    room.at(room.state.typist).taps("clue", clue="Rudeclue")
    room.finish("Rudeguess")
    pages = room.tv, room.ana, Guest(f"/{room.code}/evening")
    assert all("Rudeclue" in each.page.html and "Rudeguess" in each.page.html for each in pages)
    points = room.stored.results
    room.tv.taps("hide_clue")
    room.tv.taps("hide_guess")
    assert not any("Rude" in each.page.html for each in pages)
    assert room.stored.results == points


def test_one_phone_is_passed_to_each_typist_who_sees_the_clues_so_far(parlour):
    room = UndercoverRoom(0, table="one_phone")
    phone = room.host_phone
    for name in "Ana", "Ben", "Cleo":
        phone.taps("add_seat", name=name)
    room.deal(phone, typed_clues="on")
    phone.taps("start_anyway")
    for count, seat in enumerate(room.state.story.speaking_order):
        assert phone.page.headline == f"Pass the phone to {room.stored.people[seat].name}"
        assert len(phone.taps("take_phone", seat=seat).texts(".clue-typed")) == count
        assert not phone.taps("clue", clue="Hot").secret
    assert len(phone.page.texts(".clue-typed")) == 3


def test_slow_clocks_double_every_race_and_the_words_follow(parlour):
    room = UndercoverRoom().switch(slow_clocks=True)
    assert "within 90 seconds" in room.tv.page.html
    taught = room.deal(typed_clues="on", discussion=1).tv.page.text(".house-rules")
    assert "90 seconds" in taught
    assert "2 minutes" in taught
    assert room.tv.taps("start_anyway").clock == 90
    assert room.tv.taps("call_vote").clock == 120


def test_slow_clocks_double_a_mime_and_its_card():
    table = Table()
    table.slow_clocks = True
    table.start().rig_round(Format.CHARADES, table.ana)
    assert said(table.ben.sees(FormatCard)[0].rule) == "Act it out in 10 seconds. No sounds!"
    table.ana.taps(moves.StartCharades())
    table.wait(6)
    assert table.clocks == {"Act!": 10}


def test_on_a_call_votes_are_on_phones_whatever_was_chosen():
    table = Table.dealt(5, way=Way.POINT, shares_a_phone=True, apart=True).start().open_vote()
    host = Onlooker(table, replace(table.host.viewer, apart=True))
    assert table.story.way is Way.ON_PHONES
    assert moves.SwitchWay(Way.POINT) not in host.offers
    assert "phone" not in said(host.screen.prompt.hint)
    with refused("on a call"):
        host.taps(moves.SwitchWay(Way.POINT))


def test_the_lesson_does_not_contradict_a_house_rule(parlour):
    room = UndercoverRoom()
    room.tv.taps("set_up", discussion=2)
    lesson = room.tv.taps("deal")
    assert "no discussing" not in lesson.text(".lesson")
    assert "Talk it over first" in lesson.text(".lesson [data-silent]")


@pytest.mark.parametrize("preset", Preset)
def test_only_a_pub_starts_with_typed_clues(preset):
    assert Undercover().options_for(preset) == moves.SetUp(typed_clues=preset == "pub")


def test_the_estimate_of_minutes_follows_the_table_and_the_rules(parlour):
    def minutes(players=8, shares_a_phone=False, **options):
        seats = Seats(tuple(range(players)), shares_a_phone)
        return length.minutes(moves.SetUp(**options), seats)

    assert 1 <= minutes(3) < minutes() < minutes(20)
    assert minutes(last_round=2) < minutes() < minutes(typed_clues=True) < minutes(discussion=3)
    assert minutes() < minutes(shares_a_phone=True)
    assert UndercoverRoom(8).stored.setup.minutes == minutes()
