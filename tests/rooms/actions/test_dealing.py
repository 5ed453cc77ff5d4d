import pytest
from django.test import Client

from tests.support.party import FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")
TWO_PAIRS = "Otter / Beaver\nViolin / Cello"


@pytest.fixture
def used_up():
    """One own pair was redealt and the other played. The host has just tapped Play again."""
    room = UndercoverRoom().deal(own_pairs=TWO_PAIRS)
    room.tv.taps("redeal")
    room.tv.taps("start_anyway")
    room.finish().tv.taps("deal")
    return room


@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
def test_every_screen_says_that_the_host_has_redealt(kind):
    room = kind().deal()
    screens = (room.tv, Guest(room.tv.path), *room.guests)
    assert not any("redealt" in each.page.text() for each in screens)
    room.tv.taps("redeal")
    assert all("The host has redealt" in each.page.text("#board") for each in screens)


def test_after_a_redeal_everyone_looks_again_and_an_old_got_it_counts_for_nothing():
    room = UndercoverRoom().deal()
    room.ana.taps("got_it")
    bens = room.ben.page.form("got_it").data()
    room.tv.taps("redeal")
    assert "moved on" in room.ben.post(bens).notice
    assert all("got_it" in guest.page.verbs for guest in room.guests)

    assert "redealt" not in room.tv.taps("start_anyway").text()
    assert "redealt" not in room.finish().tv.taps("deal").text()


def test_the_lobby_says_when_own_pairs_are_on():
    room = UndercoverRoom()
    assert "Own pairs" not in room.ana.page.text("#board")
    assert "Own pairs" in room.tv.taps("set_up", own_pairs=TWO_PAIRS).text()
    assert "Own pairs" in room.ana.page.text("#board")


def test_own_pairs_that_are_used_up_are_dealt_again_only_if_the_host_says_so(used_up):
    room = used_up
    assert all("Your own pairs are used up." in g.page.text() for g in (room.tv, room.ana))
    assert "used up" in room.forge(room.tv, "deal").notice
    assert room.stored.match is None

    room.tv.taps("deal", repeat=True)
    assert room.state.story.pair.word.text in TWO_PAIRS


def test_the_host_can_go_back_to_the_packs_when_own_pairs_are_used_up(used_up):
    forms = used_up.tv.page.forms
    packs = next(form for form in forms if form.label == "Forget them, and use the packs")
    assert "used up" not in used_up.tv.post(packs.data()).text()
    assert used_up.deal().state.story.pair.word.text.startswith(("Kettle", "Teapot"))


def test_packs_that_are_used_up_say_so_too():
    room = UndercoverRoom().deal()
    for _ in range(5):
        room.tv.taps("redeal")
    assert room.stored.under_way
    assert "The pairs in these packs are used up." in room.tv.taps("redeal").text()


def test_fam_says_when_its_cards_come_round_again():
    room = FamRoom().deal()
    for _ in range(2):
        assert "used up" not in room.tv.taps("redeal").text()
    assert "used up" in room.tv.taps("redeal").text()


def test_exit_on_one_phone_ends_the_evening_and_keeps_every_name():
    client = Client()
    room = UndercoverRoom(0, table="one_phone", client=client)
    phone = room.host_phone
    for name in ("Ana", "Ben", "Cleo"):
        phone.tries("add_seat", name=name)
    room.deal(phone)
    phone.taps("start_anyway")
    phone.taps("call_vote")
    room.wait(3)
    phone.taps("vote_out", suspect=room.undercovers[0])
    phone.taps("forfeit")

    assert not phone.page.form("end_evening").choices
    farewell = phone.tries("end_evening")
    assert farewell.headline.endswith(" wins the evening!")
    assert all(name in farewell.text(".scoreboard") for name in ("Ana", "Ben", "Cleo"))
    assert "Back to your room" not in Guest("/", client=client).page.text()
    again = UndercoverRoom(0, table="one_phone", client=client)
    assert [player.name for player in again.stored.players.values()] == ["Ana", "Ben", "Cleo"]
    assert phone.tries("to_lobby").headline == "3 players"


def test_a_pause_by_the_host_is_an_ordinary_one_even_after_an_automatic_one():
    room = FamRoom().start()
    while room.tv.page.headline != "Paused":
        room.wait(60)
    assert "Nobody seemed to be playing" in room.tv.page.text()
    room.tv.taps("resume")
    assert "Every clock has stopped" in room.tv.taps("pause").text()


def test_switching_game_keeps_the_code_the_seats_and_each_games_options():
    room = FamRoom()
    room.tv.taps("set_up", seconds=90)
    room.tv.taps("switch_game")
    room.deal().tv.taps("to_lobby")
    page = room.tv.taps("switch_game")
    assert page.text(".where .code") == room.code
    assert len(page.texts(".roster .chip")) == 6
    assert page.form("set_up").filled["seconds"] == "90"
