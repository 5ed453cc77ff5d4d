import re

import pytest
from django.test import Client

from rooms import models
from rooms.actions.groups import keeping
from rooms.state import group as limits
from rooms.storage import past_games
from tests.support.groups import Friends, days_pass, everything_stored, make_deck, unpacked
from tests.support.party import FamRoom, Guest, Room, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")
FIVE = ["Ana", "Ben", "Cleo", "Dad", "Eve"]


def test_nothing_is_kept_unless_the_host_asks():
    before = everything_stored()
    UndercoverRoom().start().finish()
    days_pass(2)
    after = everything_stored()
    assert {table for table in after if after[table] != before[table]} == {"OldCode", "WordPair"}


@pytest.mark.parametrize("when", ["lobby", "mid-game", "game over", "next lobby", "finale"])
def test_a_group_kept_at_any_point_has_everyone_and_the_whole_evening(when):
    room = UndercoverRoom()
    evening = {
        "lobby": lambda: None,
        "mid-game": room.start,
        "game over": room.finish,
        "next lobby": lambda: room.tv.taps("to_lobby"),
        "finale": lambda: room.tv.taps("end_evening"),
    }
    for point, reach in evening.items():
        reach()
        if point == when:
            friends = Friends.kept_in(room)
    points = {room.at(seat).name: n for seat, n in room.stored.results[0].points.items()}
    days_pass(7)
    assert friends.names == FIVE
    assert {name: row[2] for name, row in friends.league.items()} == dict.fromkeys(FIVE, 0) | points
    assert len(everything_stored()["SeenByGroup"]) == 1


def test_the_home_page_lists_the_group_and_only_its_host_can_play_again():
    friends = Friends.kept_in(UndercoverRoom())
    days_pass(7)
    assert Guest("/", client=friends.client).page.text(".my-groups") == "Friday lot Play again"
    assert Guest("/", client=friends.phones["Ana"]).page.text(".my-groups") == "Friday lot"
    assert "Friday lot" not in Guest("/").page.html


@pytest.mark.parametrize(("name", "cause"), [(" ", "looks empty"), ("x" * 41, "40 characters")])
def test_a_group_needs_a_name_that_fits(name, cause):
    assert cause in UndercoverRoom(3).tv.tries("keep_group", name=name).notice
    assert not models.Group.objects.exists()


def test_a_room_is_kept_only_once():
    room = UndercoverRoom(3)
    Friends.kept_in(room)
    again = room.forge(room.tv, "keep_group", timely=False, name="Twice")
    assert again.notice == "This group is already kept, as Friday lot."
    assert models.Group.objects.count() == 1


@pytest.mark.parametrize("table", ["practice", "stand_ins"])
def test_made_up_players_are_no_group(table):
    room = Room("undercover", table=table)
    assert "keep_group" not in room.host_phone.page.verbs
    assert room.forge(room.host_phone, "keep_group", timely=False, name="Owls").notice
    assert not models.Group.objects.exists()


def test_playing_again_brings_back_the_game_its_set_up_its_switches_and_its_decks():
    room = FamRoom(preset="classroom")
    deck = make_deck(
        room.tv.client, "Office", "identities", "\n".join(f"Boss {n}" for n in "ABCDEFGH")
    )
    friends = Friends.kept_in(room)
    room.tv.taps("set_up", seconds=90, decks=[deck], mix_in="on")
    room.tv.taps("switch_game")
    room.tv.taps("set_up", own_pairs="Cat, Dog", no_charades="on")
    last_week = room.stored
    again = friends.next_week()
    for kept in "game", "options", "switches":
        assert getattr(again.stored, kept) == getattr(last_week, kept)
    again.tv.taps("switch_game")
    assert (again.stored.options.seconds, again.stored.options.decks) == (90, (deck,))
    assert friends.at().page.text("[aria-labelledby=decks] a") == "Office"


def test_a_group_that_passed_one_phone_round_is_seated_again_in_its_order():
    room = UndercoverRoom(0, table="one_phone")
    for name in FIVE:
        room.host_phone.taps("add_seat", name=name)
    room.tv = room.host_phone
    friends = Friends.kept_in(room)
    room.tv.taps("reseat", seat=5, place=1)
    room.deal()
    again = friends.next_week().stored
    assert [player.name for player in again.players.values()] == ["Eve", *FIVE[:4]]
    assert len(again.devices) == 1
    assert not again.absent_members


def test_a_newcomer_is_kept_once_dealt_in_and_not_for_knowing_the_code():
    friends = Friends.kept_in(UndercoverRoom(3))
    room = friends.next_week()
    page = Guest(friends.path, client=room.join("Zed").client)
    assert "Only a group’s own people" in page.page.headline
    room.deal()
    assert page.page.headline == "Friday lot"
    assert friends.names == ["Ana", "Ben", "Cleo", "Zed"]


def test_a_latecomer_to_fam_is_kept_as_they_get_their_card():
    room = FamRoom()
    friends = Friends.kept_in(room)
    room.deal().join("Zed")
    assert friends.names[-1] == "Zed"


def test_a_new_name_and_look_are_kept_for_next_time():
    room = UndercoverRoom(3)
    friends = Friends.kept_in(room)
    room.forge(room.ana, "change_look", timely=False, seat=1, avatar=9, colour=4)
    room.forge(room.ana, "rename", timely=False, seat=1, name="Annie")
    person = friends.next_week("Ben", "Ana").stored.people[2]
    assert (person.name, person.avatar, person.colour) == ("Annie", 9, 4)


def test_a_new_look_does_not_undo_the_name_that_the_host_gave_on_the_groups_page():
    room = UndercoverRoom(3)
    friends = Friends.kept_in(room)
    friends.change("Ana", "rename", name="Ana Silva")
    room.forge(room.ana, "change_look", timely=False, seat=1, avatar=9)
    assert friends.stored.members.values_list("name", "avatar")[0] == ("Ana Silva", 9)


def test_two_people_of_one_long_name_can_both_come_back():
    name = "Maximiliana Fontaine"
    room = UndercoverRoom(4, names=[name, *FIVE]).start().finish()
    room.guests[0].taps("leave")
    room.forge(room.ana, "rename", timely=False, seat=2, name=name)
    friends = Friends.kept_in(room)
    again = friends.next_week(name, "Ana").stored
    assert [player.name for player in again.players.values()] == [name, "Maximiliana Fontai 2"]


def test_a_stranger_who_is_thrown_out_leaves_no_trace_in_the_group():
    friends = Friends.kept_in(UndercoverRoom(4))
    room = friends.next_week()
    troll = room.join("Troll")
    room.start().finish().tv.taps("remove", seat=troll.seat)
    assert "Troll" not in str(unpacked(friends.download())) + friends.evenings[0].page.html
    assert troll.client.get(friends.path).status_code == 404


@pytest.mark.parametrize("evenings", [1, 2])
def test_someone_thrown_out_by_mistake_and_let_back_has_their_place_and_record_again(evenings):
    room = UndercoverRoom()
    friends = Friends.kept_in(room)
    if evenings == 2:
        room.start().finish()
        room = friends.next_week()
    room.start().finish()
    league = friends.league
    room.tv.taps("remove", seat=2)
    assert friends.league.get("Ben", (0,))[0] == evenings - 1
    room.tv.taps("let_back")
    assert friends.league == league
    room.tv.taps("deal")
    assert sorted(friends.names) == FIVE
    assert friends.at(on="Ben").page.headline == "Friday lot"


def test_a_class_keeps_its_names_and_decks_and_no_result():
    room = UndercoverRoom()
    deck = make_deck(room.tv.client, "Rocks", "pairs", "Chalk, Flint\nSlate, Marble")
    room.start(decks=[deck]).finish()
    friends = Friends.kept_in(room, names_only="on")
    again = friends.next_week().start().finish()
    assert again.state.story.pair.word.text in "Chalk Flint Slate Marble"
    assert "This group keeps no results." in friends.at().page.text()
    assert friends.names == FIVE
    assert not any(everything_stored()[table] for table in ("Evening", "PastGame", "Appearance"))


@pytest.mark.parametrize("ending", ["decided", "share_win"])
def test_ages_are_never_kept_even_by_a_group_made_during_the_tie_break(ending):
    def kept_with_ages(first):
        room = FamRoom().start()
        room.tv.taps("start_endgame")
        room.wait(300)
        room.ana.taps("give_age", age=first)
        friends = Friends.kept_in(room)
        assert unpacked(friends.download())["evenings"] == []
        if ending == "decided":
            for guest in room.guests[1:]:
                guest.taps("give_age", age=30)
        else:
            room.tv.taps(ending)
        return unpacked(friends.download())["evenings"][0]["games"][0]

    # The cards' ids are left out, since one of them may happen to be the same number.
    kept = re.sub(r'"cards":{[\d":,]*}', "", str(kept_with_ages(117)))
    assert "finished" in kept
    assert "117" not in kept
    assert "ages" not in kept


def test_a_device_hosts_only_so_many_groups_until_it_deletes_one(monkeypatch):
    monkeypatch.setattr(keeping, "MOST_PER_DEVICE", 1)
    client = Client()
    first, room = Friends.kept_in(UndercoverRoom(0, client=client)), FamRoom(0, client=client)
    assert "Delete one first" in room.tv.tries("keep_group", name="Second").notice
    first.at("/settings").tries("delete")
    assert Friends.kept_in(room, "Second").stored.name == "Second"


def test_an_address_makes_only_so_many_groups_an_hour(settings):
    settings.LIMITS = {"new_groups": 1}
    FamRoom(0).tv.tries("keep_group", name="First")
    room = FamRoom(0)
    assert "Too many new groups" in room.tv.tries("keep_group", name="Second").notice
    room.wait(3600)
    assert not room.tv.tries("keep_group", name="Second").notice


def test_who_did_not_know_their_word_is_not_kept():
    room = UndercoverRoom().deal()
    room.ana.taps("dont_know")
    room.tv.taps("start_anyway")
    (evening,) = unpacked(Friends.kept_in(room.finish()).download())["evenings"]
    assert '"puzzled":[]' in evening["games"][0]["snapshot"]


def test_a_full_group_plays_on_and_says_what_it_no_longer_keeps(monkeypatch):
    for module in keeping, limits:
        monkeypatch.setattr(module, "MOST_PEOPLE", 4)
    for module in past_games, limits:
        monkeypatch.setattr(module, "MOST_GAMES", 1)
    room = UndercoverRoom()
    friends = Friends.kept_in(room)
    room.start().finish().tv.taps("to_lobby")
    for page in room.tv.page, friends.at().page:
        assert "its 4 people, so newcomers aren’t kept" in page.text()
        assert "its 1 game, so new ones aren’t kept" in page.text()
    assert room.start().finish().tv.page.is_over
    assert {name: row[0] for name, row in friends.league.items()} == dict.fromkeys(FIVE[:4], 1)
