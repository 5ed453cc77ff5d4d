import re

import pytest

from games.fam import moves
from games.fam.game import Fam
from rooms.contract.game import Preset
from rooms.contract.parts import HouseRules
from rooms.contract.table import Table as Seats
from tests.games.fam.table import Table
from tests.games.table import said
from tests.support.party import FamRoom, Guest

ALL = {"screen_reads": "on", "red_herrings": 2, "typed_guesses": "on"}


def test_each_that_is_on_is_taught_on_the_tv_and_on_phones():
    table = Table(screen_reads=True, red_herrings=2, typed_guesses=True)
    table.ben.taps(moves.LockIn(0))
    for screen in table.tv, table.ana, table.ben:
        (taught,) = screen.sees(HouseRules)
        titles = [said(rule.title) for rule in taught.rules]
        assert titles == ["The screen reads", "2 red herrings", "Typed guesses"]
    assert not Table().tv.sees(HouseRules)


def test_no_screen_asks_a_deaf_player_to_listen_or_to_speak():
    table, prompts = Table(screen_reads=True, typed_guesses=True), []

    def look():
        prompts.extend(each.screen.prompt for each in (table.tv, *table.everyone))

    for step in (
        table.lock_in,
        lambda: table.read(1),
        table.read,
        lambda: table.host.taps(moves.StartWith(table.ana)),
        lambda: table.ana.asks(table.ben),
        lambda: table.ana.taps(moves.TypeGuess("Elvis")),
        lambda: table.ben.answers(correct=False),
        lambda: table.host.taps(moves.UndoAnswer()),
        lambda: table.ben.answers(correct=False),
    ):
        step()
        look()
    words = " ".join(said((each.title, each.hint or "")) for each in prompts)
    assert not re.findall(r"\b(say|listen|hear|loud|aloud)\b", words, re.IGNORECASE)
    assert {each.line for each in prompts}.isdisjoint({"listen", "asked"})


def test_the_set_up_keeps_them_until_a_form_comes_without_them(parlour):
    room = FamRoom()
    room.tv.taps("set_up", **ALL)
    assert "The screen reads · 2 red herrings · Typed guesses" in room.ana.page.text()
    room.tv.taps("set_up", seconds=60)
    assert room.stored.options == moves.SetUp("automatic", 60, "all", None, True, 2, True)
    room.forge(room.tv, "set_up", timely=False, timer="manual", seconds=30)
    assert room.stored.options == moves.SetUp(timer="manual")


@pytest.mark.parametrize(
    ("preset", "on"),
    [
        (Preset.PARTY, {}),
        (Preset.CLASSROOM, {}),
        (Preset.PUB, {"screen_reads": True, "typed_guesses": True}),
        (Preset.CALL, {"screen_reads": True}),
    ],
)
def test_what_each_preset_turns_on(preset, on):
    assert Fam().options_for(preset) == moves.SetUp(**on)


def test_the_set_up_says_how_long_a_game_takes(parlour):
    def minutes(players, **on):
        return Fam().setup(moves.SetUp(**on), Seats(tuple(range(players)))).minutes

    assert (minutes(6), minutes(10), minutes(15)) == (6, 12, 23)
    assert (
        minutes(10) < minutes(10, red_herrings=3) < minutes(10, red_herrings=3, typed_guesses=True)
    )


def test_two_tables_in_a_pub_have_their_own_lists_and_posters(parlour):
    room = FamRoom(12, preset="pub")
    room.deal(red_herrings=1)
    one, two = room.table(1).lock_in(), room.table(2).lock_in()
    lists = [
        {*each.state.cast.identities.values(), *each.state.cast.red_herrings} for each in (one, two)
    ]
    assert len(lists[0] | lists[1]) == 14

    def names_on(guest):
        html = guest.page.html
        return {name for name in lists[0] | lists[1] if name in html}

    room.wait(8)
    (on_show,) = names_on(room.watcher("?table=2"))
    assert on_show in lists[1]

    two.read().tv.taps("start_with", head=two.guests[0].seat)
    two.finish()
    playing, over = (Guest(f"/{room.code}/tree/{room.stored.matches[n].id}.svg") for n in (1, 2))
    assert playing.client.get(playing.path).status_code == 404
    assert names_on(over) == lists[1]
