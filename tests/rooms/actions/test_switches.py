import pytest
from django.test import Client

from rooms.state.switches import Switches
from tests.support.party import FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def previewed(guest):
    tags = guest.page.dom.css("meta[property^='og:']")
    return {tag.attributes["property"]: tag.attributes["content"] for tag in tags}


def test_one_tap_on_the_home_page_opens_a_party_with_nothing_switched_on():
    home = Guest("/")
    form = next(form for form in home.page.forms if form.label == "Host a game")
    assert form.choices["preset"] == ["party", "classroom", "pub", "call"]
    assert form.filled["preset"] == ["party"]
    stored = UndercoverRoom(0, preset="party").stored
    assert (stored.switches, stored.options) == (Switches(), stored.game.default_options)


def test_a_classroom_is_family_friendly_before_anyone_joins():
    room = UndercoverRoom(0, preset="classroom")
    assert "family friendly" in room.stranger().tries("join", name="Shithead").notice


def test_a_call_takes_its_host_to_their_own_page():
    assert Client().post("/host", {"preset": "call"}).url.count("/") == 1


def test_an_unknown_preset_is_refused():
    assert Client().post("/host", {"preset": "wedding"}).status_code == 404


@pytest.mark.parametrize("switch", ["apart", "family_friendly", "slow_clocks", "no_watchers"])
def test_each_switch_goes_on_and_off_with_one_tap(switch):
    room = UndercoverRoom(3)
    room.tv.taps("set_switch", switch=switch)
    assert room.stored.switches == Switches(**{switch: True})
    room.tv.taps("set_switch", switch=switch)
    assert room.stored.switches == Switches()


def test_turning_family_friendly_on_hides_a_rude_name():
    room = UndercoverRoom(2, names=["Ana", "Shithead"])
    assert "Shithead" not in room.tv.taps("set_switch", switch="family_friendly").html


def test_a_table_cannot_part_in_the_middle_of_a_game():
    room = UndercoverRoom().start()
    assert "between games" in room.tv.tries("set_switch", switch="apart").notice


def test_apart_every_player_has_the_stage_and_it_holds_no_secret_or_form():
    room = UndercoverRoom(4)
    assert not room.ana.page.dom.css("iframe")
    room.tv.taps("set_switch", switch="apart")
    room.tv.taps("share_controls", seat=1)
    room.deal()
    source = room.ana.page.dom.css_first("#stage iframe").attributes["src"]
    stage = Guest(source, client=room.ana.client).page
    assert stage.text("#board") == Guest(room.tv.path).page.text("#board")
    assert not stage.forms
    assert "Kettle" not in stage.html
    assert "sound/main" in stage.html


def test_apart_the_stage_shows_a_players_own_table():
    room = UndercoverRoom(8, preset="call")
    room.tv.taps("set_table_size", size=4)
    guest = room.deal().table(2).guests[1]
    assert Guest(f"/{room.code}/stage", client=guest.client).page.text(".at-table") == "Table 2"


def test_a_links_preview_names_the_game_and_no_player(settings):
    settings.PUBLIC_URL = "https://parlour.example.org"
    preview = previewed(FamRoom(3).stranger())
    assert preview["og:title"] == "Come and play FAM"
    assert preview["og:image"].startswith("https://parlour.example.org/static/")
    assert "Ana" not in str(preview)


def test_the_preview_is_the_same_for_every_room_whose_code_is_hidden():
    rooms = FamRoom(3), UndercoverRoom(5).start()
    for room in rooms:
        room.tv.taps("hide_code")
    one, other = (previewed(room.stranger()) for room in rooms)
    assert one == other != {}
