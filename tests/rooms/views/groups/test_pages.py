from collections import Counter
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms import models
from tests.support.groups import Friends, days_pass, packed, posters, unpacked
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def points_in(room):
    totals = Counter()
    for result in room.stored.results:
        for seat, points in (result.points or {}).items():
            totals[room.stored.people[seat].name] += points
    return totals


def points_of(friends):
    return Counter({name: points for name, (_games, _wins, points) in friends.league.items()})


def recaps_in(room):
    return Guest(f"/{room.code}/evening", client=room.tv.client).page.texts(".recaps section")


def test_the_league_adds_up_both_games_over_two_evenings_and_not_an_abandoned_one():
    room = FamRoom().start().finish()
    friends, total = Friends.kept_in(room), points_in(room)
    room.tv.taps("to_lobby")
    room.tv.taps("switch_game")
    room = friends.next_week("Eve", "Dad", "Cleo", "Ben").start().finish()
    room.deal().tv.taps("to_lobby")
    total += points_in(room)
    days_pass(7)
    assert points_of(friends) == total
    assert list(points_of(friends).values()) == sorted(total.values(), reverse=True)
    assert {name: row[0] for name, row in friends.league.items()} == {
        name: 1 if name in ("Ana", "Felix") else 2 for name in NAMES[:6]
    }
    assert [each.page.texts(".recaps h2") for each in friends.evenings] == [
        ["Game 1: Undercover"],
        ["Game 1: FAM"],
    ]


def test_a_record_has_wins_by_role_and_the_best_bluff():
    room = UndercoverRoom(6).start(undercovers=1, decoys=1)
    friends = Friends.kept_in(room)
    (spy,), (decoy,), (regular, *_others) = map(room.living, ("undercover", "decoy", "regular"))
    room.vote_out(regular)
    room.finish()
    bluff = {"Best bluff": "Lasted 1 round with no word."}
    assert friends.record(spy.name) == {"Undercover": "Won 0 of 1", **bluff, "Games": "1"}
    assert friends.record(decoy.name) == {"Decoy": "Won 1 of 1", "Games": "1"}
    assert friends.record(regular.name) == {"Regular": "Won 1 of 1", "Games": "1"}


def test_a_record_has_the_biggest_family_that_someone_ever_headed():
    room = FamRoom().start()
    friends = Friends.kept_in(room)
    room.adopt(room.ben, room.cleo)
    for head in room.ben, room.dad, room.eve, room.felix:
        room.adopt(room.ana, head)
    assert friends.record("Ana") == {
        "Head of a Family": "Won 1 of 1",
        "Biggest Family": "6 players",
        "Games": "1",
    }
    assert friends.record("Ben")["Biggest Family"] == "2 players"
    assert friends.record("Cleo")["Adopted"] == "Won 1 of 1"


def test_count_it_and_its_undoing_change_the_one_game_that_is_kept():
    room = UndercoverRoom().start()
    friends, spy = Friends.kept_in(room), room.living("undercover")[0]
    room.finish()
    before = friends.league
    room.tv.taps("count_it")
    assert friends.league[spy.name][:2] == (1, 1)
    assert points_of(friends) == points_in(room)
    assert "The Undercovers win!" in friends.evenings[0].page.text(".recaps")
    room.tv.taps("undo_count_it")
    assert friends.league == before


def test_every_table_adds_to_one_evening():
    room = UndercoverRoom(8)
    room.tv.taps("set_table_size", size=4)
    friends = Friends.kept_in(room)
    room.deal()
    for table in map(room.table, (2, 1)):
        table.tv.taps("start_anyway")
        table.finish()
    assert points_of(friends) == points_in(room)
    assert [row[0] for row in friends.league.values()] == [1] * 8
    assert [len(evening.page.texts(".recaps h2")) for evening in friends.evenings] == [2]


@pytest.mark.parametrize("kind", [FamRoom, UndercoverRoom])
def test_a_past_recap_and_poster_are_the_rooms_own_with_a_leaver_in_them(kind):
    room = kind(7).start(**({"red_herrings": 1} if kind is FamRoom else {"lovers": "on"}))
    leaver = room.guests.pop() if kind is FamRoom else room.living("regular")[-1]
    leaver.taps("leave")
    friends = Friends.kept_in(room.finish())
    recaps, drawn = recaps_in(room), []
    if kind is FamRoom:
        drawn = [room.tv.client.get(f"/{room.code}/tree/{room.stored.match.id}.svg").content]
    days_pass(7)
    (evening,) = friends.evenings
    assert evening.page.texts(".recaps section") == recaps
    assert [poster.content for poster in posters(evening)] == drawn
    assert friends.league[leaver.name] == (1, 0, 0)


def test_a_game_that_was_uninstalled_loses_its_recap_but_keeps_its_points():
    room = FamRoom().start().finish()
    friends, total = Friends.kept_in(room), points_in(room)
    (evening,) = friends.evenings
    poster = evening.page.dom.css_first("a[download]").attributes["href"]
    for model in (models.PastGame, models.Appearance):
        model.objects.update(game="charades")
    assert points_of(friends) == total
    assert [each.page.texts(".recaps h2") for each in friends.evenings] == [[]]
    assert evening.client.get(poster).status_code == 404


def test_someone_who_leaves_and_comes_back_is_one_person():
    room = UndercoverRoom().start().finish()
    friends = Friends.kept_in(room)
    room.ben.taps("leave")
    room.ben.taps("take_my_place")
    room.tv.taps("deal")
    assert friends.names == NAMES[:5]


def test_a_guess_that_the_host_hides_afterwards_is_gone_from_the_group():
    room = UndercoverRoom().start().finish(guess="Rudeword")
    friends = Friends.kept_in(room)
    assert "Rudeword" in friends.evenings[0].page.html
    room.tv.taps("hide_guess")
    assert "Rudeword" not in friends.evenings[0].page.html + str(unpacked(friends.download()))


def test_a_hidden_identity_stays_hidden_in_the_recap_the_poster_and_the_file():
    room = FamRoom().deal(screen_reads="on")
    friends = Friends.kept_in(room)
    room.felix.taps("write_in", identity="Rudeword")
    for guest in room.guests[:5]:
        guest.taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    while "Rudeword" not in room.tv.taps("read_next").text():
        pass
    room.tv.taps("hide_identity")
    room.read().tv.taps("start_with", head=1)
    room.finish()
    (evening,) = friends.evenings
    for shown in evening.page.text(), posters(evening)[0].content.decode():
        assert "•••" in shown
        assert "Rudeword" not in shown
    file = friends.download()
    assert "rudeword" not in str(unpacked(file)).lower()
    assert Friends.loaded_from(file).evenings[0].page.text() == evening.page.text()


def test_a_name_that_the_host_hides_is_hidden_in_the_group_too():
    room = UndercoverRoom(3, names=["Rudeword", "Ben", "Cleo"]).start().finish()
    friends = Friends.kept_in(room)
    assert "Rudeword" in friends.evenings[0].page.html
    room.forge(room.tv, "hide_name", timely=False, seat=1)
    assert "Rudeword" not in friends.at().page.html + friends.evenings[0].page.html


def test_what_people_typed_stays_text_on_every_page_and_poster():
    name = '"><b id=x>%(a)s{{1}}'
    room = FamRoom(names=[name, *NAMES]).start().finish()
    friends = Friends.kept_in(room, name)
    again, (evening,) = friends.next_week("Ana"), friends.evenings
    people = [friends.at(f"/people/{friends.member(each)}") for each in (name, "Ana")]
    pages = [Guest("/", client=friends.client), friends.at(), friends.at("/settings"), evening]
    for page in (each.page for each in (*pages, *people, again.stranger())):
        assert name in page.text()
        assert not page.dom.css("#x")
    lines = ElementTree.fromstring(posters(evening)[0].content).itertext()
    assert name.replace(" ", "") in "".join(lines)  # It is wrapped at the space.


def grown(friends, people, evenings, games_each):
    """Loads a copy of a group in which its one game has been played many times, by many people."""
    file = unpacked(friends.download())
    (evening,) = file["evenings"]
    (game,) = evening["games"]
    file["people"] = [{"name": name, "avatar": 0, "colour": 0} for name in NAMES[:people]]
    file["evenings"] = [
        {
            "started_at": evening["started_at"] - 86400 * night,
            "games": [game | {"seats": {s: [(night + s) % people, s] for s in range(1, 6)}}]
            * games_each,
        }
        for night in range(evenings)
    ]
    return Friends.loaded_from(packed(file))


def test_a_group_of_50_people_and_5000_games_opens_with_as_many_queries_as_a_new_one():
    def queries(friends):
        room, counts = friends.play_again(), []
        person = friends.at(f"/people/{friends.member('Ben')}")
        home = Guest("/", client=friends.client)
        for page in home, friends.at(), person, friends.evenings[0], room.tv, room.stranger():
            with CaptureQueriesContext(connection) as made:
                assert page.client.get(page.path).status_code == 200
            counts.append(len(made))
        return counts

    new = Friends.kept_in(UndercoverRoom().start().finish())
    big = grown(new, people=50, evenings=500, games_each=10)
    assert "50 people · 5000 games" in big.at().page.text().replace(",", "")
    assert queries(big) == queries(new)


def test_every_evening_and_every_recap_can_be_reached_page_by_page():
    friends = grown(Friends.kept_in(UndercoverRoom().start().finish()), 5, 13, 31)
    first, second = friends.at().page, friends.at("?page=2").page
    assert [len(page.texts(".entries li")) for page in (first, second)] == [12, 1]
    assert (first.texts("nav a"), second.texts("nav a")) == (["Older"], ["Newer"])
    last = Guest(f"{friends.evenings[0].path}?page=2", client=friends.client)
    assert last.page.texts(".recaps h2") == ["Game 31: Undercover"]
