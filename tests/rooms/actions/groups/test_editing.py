import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms import models
from rooms.actions.groups import editing
from rooms.storage import groups
from tests.support.groups import Friends, days_pass, everything_stored, make_deck, posters
from tests.support.party import FamRoom, Guest, UndercoverRoom


@pytest.fixture
def room(parlour):
    return UndercoverRoom().start().finish()


@pytest.fixture
def friends(room):
    return Friends.kept_in(room)


def test_a_person_is_renamed_in_old_recaps_and_comes_back_under_the_new_name(friends):
    assert friends.change("Ben", "rename", name="Benedict").headline == "Benedict"
    assert "Benedict" in friends.evenings[0].page.text(".recaps")
    assert friends.next_week("Ben").stored.people[1].name == "Benedict"


@pytest.mark.parametrize(("name", "cause"), [("ANA", "merge them"), ("x" * 21, "20 characters")])
def test_a_refused_name_is_explained_and_stays_in_its_box(name, cause, friends):
    page = friends.change("Ben", "rename", name=name)
    assert cause in page.notice
    assert page.form("rename").filled == {"name": name}


def test_the_group_is_renamed_and_a_refused_name_stays_in_its_box(friends):
    refused = friends.at("/settings").tries("rename", name="x" * 41)
    assert "40 characters" in refused.notice
    assert refused.form("rename").filled == {"name": "x" * 41}
    assert friends.at("/settings").tries("rename", name="Sunday lot").headline == "Sunday lot"


def test_someone_who_came_back_as_a_newcomer_is_merged_with_their_games_and_their_phone(friends):
    room = friends.next_week("Ana", "Cleo", "Dad")
    friends.phones["Benny"] = room.join("Benny").client
    room.start().finish()
    before = friends.league
    friends.change("Benny", "merge", into=friends.member("Ben"))
    assert "Benny" not in friends.names
    assert friends.league["Ben"] == tuple(
        map(sum, zip(before["Ben"], before["Benny"], strict=True))
    )
    assert friends.next_week("Benny").stored.people[1].name == "Ben"


def test_two_who_sat_in_one_game_have_played_one_game_once_merged(friends):
    friends.change("Ben", "merge", into=friends.member("Ana"))
    assert friends.league["Ana"][0] == 1


def test_nobody_is_merged_with_themselves_a_stranger_or_nobody(friends):
    others = Friends.kept_in(FamRoom(1))
    for into in friends.member("Ben"), others.member("Ana"), "", "²", "9" * 40:
        assert friends.change("Ben", "merge", into=into).notice == "Choose a player first."
    assert (len(friends.names), len(others.names)) == (5, 1)


def test_a_removed_person_is_someone_in_recaps_and_posters_and_is_stored_nowhere(parlour):
    friends = Friends.kept_in(FamRoom().start().finish())
    days_pass(7)
    friends.change("Cleo", "remove")
    (evening,) = friends.evenings
    assert "Someone" in evening.page.text(".recaps")
    assert b"Someone" in posters(evening)[0].content
    assert "Cleo" not in str(everything_stored())
    assert "Only a group’s own people" in friends.at(on="Cleo").page.headline


def test_a_person_removed_while_their_room_is_open_stays_out_until_dealt_in_again(room, friends):
    friends.change("Ben", "remove")
    room.tv.taps("lock")
    room.tv.taps("count_it")
    assert "Ben" not in friends.names
    room.tv.taps("deal")
    assert friends.league["Ben"] == (0, 0, 0)


def test_a_member_takes_their_phone_out_and_their_record_stays(friends):
    league = friends.league
    friends.at("/forget", on="Ben").post({})
    assert "Only a group’s own people" in friends.at(on="Ben").page.headline
    assert friends.league == league


def test_a_deleted_evening_stays_deleted_though_its_room_taps_on(room, friends):
    Guest(f"{friends.evenings[0].path}/delete", client=friends.client).post({})
    room.ana.taps("flag_dud")
    assert (friends.evenings, friends.league) == ([], {})
    room.start().finish()
    assert friends.league["Ana"][0] == 1


def test_results_are_deleted_when_the_host_stops_keeping_them(friends):
    friends.at("/settings").tries("keep_no_results")
    friends.next_week().start().finish()
    assert not models.PastGame.objects.exists()
    friends.at("/settings").tries("keep_results")
    friends.next_week().start().finish()
    assert friends.league["Ana"][0] == 1


def test_a_deleted_group_leaves_only_its_hosts_deck_and_its_room_plays_on(room, friends):
    deck = make_deck(friends.client, "Rocks", "pairs", "Chalk, Flint\nSlate, Marble")
    room.tv.taps("to_lobby")
    room.start(decks=[deck])
    assert "Friday lot" not in friends.at("/settings").tries("delete").html
    assert room.finish().tv.page.is_over
    days_pass(2)
    left = {table for table, rows in everything_stored().items() if rows}
    shipped = {"Pack", "WordPair", "Category", "Identity", "IdentityCard"}
    assert left - shipped == {"OldCode", "OwnDeck", "OwnDeckRow"}


def test_results_are_deleted_a_few_at_a_time_so_that_no_game_waits(friends, monkeypatch):
    friends.next_week().start().finish()
    monkeypatch.setattr(groups, "_GAMES_DELETED_AT_ONCE", 1)
    with CaptureQueriesContext(connection) as queries:
        editing.keep_results(models.Group.objects.get(), keep=False)
    assert sum('DELETE FROM "rooms_pastgame"' in each["sql"] for each in queries) == 2
    assert not models.Evening.objects.exists()


def test_a_person_removed_in_another_tab_during_a_refused_change_is_not_found(friends, monkeypatch):
    rename = editing.rename_member

    def too_late(group, member, typed):
        group.members.filter(pk=member.pk).delete()
        rename(group, member, typed)

    monkeypatch.setattr(editing, "rename_member", too_late)
    assert "nothing at this address" in friends.change("Ben", "rename", name="Ana").headline


@pytest.mark.parametrize(
    ("page", "do", "status"),
    [("play", "", 404), ("settings", "make_link", 404), ("settings", "delete", 302)],
)
def test_a_group_that_another_tab_deletes_during_a_change_stays_deleted(
    page, do, status, friends, monkeypatch
):
    changing = groups.changing

    def too_late(group):
        models.Group.objects.all().delete()
        return changing(group)

    monkeypatch.setattr(groups, "changing", too_late)
    assert friends.client.post(f"{friends.path}/{page}", {"do": do}).status_code == status
    assert (models.Group.objects.count(), models.Room.objects.count()) == (0, 1)
