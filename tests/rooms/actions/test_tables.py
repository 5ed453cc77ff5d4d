import pytest

from games.models import WordPair
from rooms import models
from tests.support.party import FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def split(players=12, size=4, kind=UndercoverRoom):
    room = kind(players)
    room.tv.taps("set_table_size", size=size)
    return room


def playing(players=12, size=4):
    room = split(players, size).deal()
    for number in room.stored.matches:
        room.table(number).tv.taps("start_anyway")
    return room


def host_of(room, number):
    return room.at(room.stored.members.table_hosts[number])


def words_at(room):
    pairs = [match.state.story.pair for match in room.stored.matches.values()]
    return [word.text for pair in pairs for word in (pair.word, pair.decoy)]


def test_a_class_of_thirty_sits_at_five_tables_as_it_arrives():
    room = UndercoverRoom(30, preset="classroom")
    assert room.sizes == [6] * 5
    assert room.tv.page.texts(".place-card h2") == [f"Table {n}" for n in range(1, 6)]
    assert room.table(3).guests[0].page.headline == "You’re at table 3"


def test_a_party_stays_at_one_table_until_it_is_a_crowd_and_holds_sixty():
    room = UndercoverRoom(24)
    assert not room.stored.is_split
    room.join("One more")
    assert sorted(room.sizes) == [8, 8, 9]
    for number in range(35):
        room.join(f"Guest {number}")
    assert room.sizes == [10] * 6
    assert "it holds 60 players" in room.stranger().tries("join", name="Late").notice
    assert len({(person.avatar, person.colour) for person in room.stored.people.values()}) == 60


def test_tables_are_made_again_for_a_game_that_needs_more_players():
    room = split(12, 4)
    assert room.sizes == [4, 4, 4]
    room.tv.taps("switch_game")
    assert room.sizes == [6, 6]
    room.ana.taps("leave")
    assert not room.stored.is_split


def test_players_who_share_a_phone_stay_together():
    room = split(10, 4)
    room.ana.taps("add_seat", name="Zed")
    room.ana.taps("add_seat", name="Yara")
    for _ in range(5):
        room.tv.taps("reshuffle")
        assert room.sizes == [4, 4, 4]
        assert len({room.stored.members.table_of[seat] for seat in (1, 11, 12)}) == 1


def test_the_host_moves_a_player_and_reshuffles():
    room = split(12, 4)
    before = dict(room.stored.members.table_of)
    to = before[1] % 3 + 1
    room.tv.taps("move_to_table", seat=1, table=to)
    room.tv.taps("lock")
    assert room.stored.members.table_of == before | {1: to}
    room.tv.taps("reshuffle")
    assert room.sizes == [4, 4, 4]
    assert room.stored.members.table_of != before


def test_set_up_can_name_a_player_at_any_table():
    assert len(split(12, 4).tv.page.form("set_up").choices["typist"]) == 1 + 12


def test_a_table_left_too_small_is_named():
    room = split(6, 3)
    room.tv.taps("move_to_table", seat=room.stored.members.tables[2][0], table=1)
    assert "Table 2: Undercover needs 1 more player." in room.tv.page.text()
    assert "needs 1 more" in room.tv.tries("deal").notice
    assert not room.stored.matches


def test_one_deal_gives_every_table_its_own_game_and_words():
    room = split(12, 4).deal()
    assert len(set(words_at(room))) == 6
    for number, seats in room.stored.members.tables.items():
        assert tuple(room.table(number).state.story.roles) == seats
        assert all(guest.page.secret for guest in room.table(number).guests)
    assert room.tv.page.headline == "3 tables are playing"


def test_no_word_is_at_two_tables_even_in_different_pairs():
    room = split(6, 3)
    room.tv.taps("set_up", own_pairs="Cat, Dog\nCat, Lion\nDog, Cat food\nTea, Coffee")
    for _ in range(6):
        room.forge(room.tv, "start_tables", timely=False, repeat=True)
        if room.stored.matches:
            assert len(set(words_at(room))) == 4
            room.tv.taps("end_tables")
    assert len(room.stored.results) == 10


def test_too_few_pairs_for_the_tables_deals_nothing_and_says_why():
    room = split(12, 4)
    room.tv.taps("set_up", own_pairs="Cat, Dog\nTea, Coffee")
    room.tv.taps("deal")
    asked = room.tv.tries("deal")
    assert not room.stored.matches
    assert "too few pairs" in room.tv.post(asked.form("deal", repeat=True).data()).notice
    assert not models.Match.objects.exists()


def test_a_table_runs_itself_while_the_others_wait():
    room = playing()
    table, host = room.table(2), host_of(room, 2)
    others = [room.table(n).state for n in (1, 3)]
    stale_elsewhere = host_of(room, 1).page.form("call_vote").data()
    table.tv = host
    table.finish()
    assert [room.table(n).state for n in (1, 3)] == others
    assert set(room.stored.results[1].points) == set(room.stored.members.tables[2])
    assert room.tv.page.headline == "2 tables are playing"
    assert room.tv.page.texts(".leaders bdi")
    host.taps("deal")
    assert table.state.phase == "peeking"
    assert not host_of(room, 1).post(stale_elsewhere).notice


def test_a_tables_host_has_no_power_over_the_room_or_another_table():
    room = playing()
    host, guest = host_of(room, 1), room.table(1).guests[1]
    for verb, fields in {
        "to_lobby": {"deal": 3},
        "end_tables": {},
        "pause_tables": {"paused": True},
        "remove": {"seat": guest.seat},
        "set_up": {},
    }.items():
        assert room.forge(host, verb, timely=False, **fields).notice == "Only the host can do that."
    assert room.forge(guest, "call_vote").notice == "Only the host can do that."
    assert room.forge(host, "redeal", timely=False, deal=2).notice
    prying = Guest(f"{host.path}?table=2", client=host.client)
    assert prying.page.text(".at-table") == "Table 1"
    assert not Guest(f"{room.tv.path}?table=1", client=host.client).page.verbs & {"call_vote"}


def test_the_next_player_hosts_a_table_whose_host_is_offline():
    room = playing()
    first, second, *_ = room.table(1).guests
    assert "call_vote" not in second.page.verbs
    first.asleep = True
    room.wait(30)
    assert "call_vote" in second.page.verbs


def test_each_tables_clock_runs_out_by_itself():
    room = playing()
    room.table(1).tv.taps("call_vote")
    room.wait(2)
    room.table(2).tv.taps("call_vote")
    room.wait(1)
    assert room.tv.page.headline
    assert [room.table(n).state.phase for n in (1, 2, 3)] == ["voting", "signal", "clues"]


def test_the_host_pauses_every_table_and_only_the_host_resumes():
    room = playing()
    room.table(1).tv.taps("call_vote")
    room.tv.taps("pause_tables")
    room.wait(100)
    assert {guest.page.headline for guest in (room.tv, *room.guests)} == {"Paused"}
    assert "resume" not in host_of(room, 1).page.verbs
    assert room.forge(host_of(room, 1), "resume").notice == "The host has paused every table."
    room.tv.taps("pause_tables", paused=False)
    assert room.table(1).guests[0].page.clock == 3


def test_the_host_ends_every_game_and_finished_ones_keep_their_points():
    room = playing()
    room.table(1).finish()
    room.tv.taps("end_tables")
    assert room.tv.page.headline == "12 in the room"
    assert [bool(result.points) for result in room.stored.results] == [True, False, False]
    assert models.Match.objects.filter(snapshot="").count() == 2


def test_nobody_is_moved_out_of_a_game_under_way():
    room = playing()
    seat = room.stored.members.tables[1][0]
    assert (
        "is in a game"
        in room.forge(room.tv, "move_to_table", timely=False, seat=seat, table=2).notice
    )
    for verb in ("reshuffle", "set_table_size"):
        assert "between games" in room.forge(room.tv, verb, timely=False).notice
    room.at(seat).asleep = True
    room.wait(30)
    elsewhere = room.stored.members.tables[2][0]
    assert "another table" in room.tv.tries("move_seat", seat=seat, beside=elsewhere).notice


def test_a_latecomer_joins_the_smallest_table_and_plays_its_next_game():
    room = playing(11, 4)
    small = room.sizes.index(3) + 1
    late = room.join("Late")
    assert "You’re watching this game" in late.page.text()
    room.table(small).finish()
    host_of(room, small).taps("deal")
    assert late.seat in room.table(small).state.story.roles


def test_a_new_phone_keeps_its_players_table():
    room = playing()
    old = room.table(3).guests[2]
    new = room.stranger()
    new.tries("claim", seat=old.seat)
    secret = old.page.secret
    room.tv.taps("settle_claim", approve=True)
    assert (new.page.text(".at-table"), new.page.secret) == ("Table 3", secret)


def test_a_leaver_leaves_only_their_own_tables_game():
    room = playing(15, 5)
    leaver = room.table(2).living("regular")[0]
    seat = leaver.seat
    leaver.taps("leave")
    assert seat not in room.table(2).state.story.living
    assert "has left" in room.table(2).guests[0].page.text("#news")
    assert not room.table(1).guests[0].page.text("#news")


def test_a_table_is_asked_before_the_deck_repeats():
    WordPair.objects.filter(pk__in=WordPair.objects.all()[:3]).delete()
    room = playing()
    room.table(1).finish()
    host = host_of(room, 1)
    asked = host.tries("deal")
    assert room.table(1).state.phase == "finished"
    host.post(asked.form("deal", repeat=True).data())
    assert room.table(1).state.phase == "peeking"
    assert len(set(words_at(room))) == 6


def test_two_tables_play_fam_to_the_end_and_share_one_scoreboard():
    room = split(12, 6, FamRoom).deal()
    for number in (2, 1):
        table = room.table(number).lock_in().read()
        table.tv.taps("start_with", head=table.guests[0].seat)
        table.finish()
    assert room.tv.page.headline == "Every table has finished"
    assert len(Guest(f"/{room.code}/evening").page.texts(".scoreboard li")) == 12
    room.tv.taps("start_tables")
    assert room.tv.page.headline == "2 tables are playing"


def test_a_tap_after_the_game_leaves_a_table_its_own_points():
    room = playing(players=8)
    first, _second = room.table(1).finish(), room.table(2).finish()
    scored = room.stored.results
    first.guests[0].taps("flag_dud")
    assert room.stored.results == scored


def test_a_crowd_that_arrives_during_a_game_is_split_before_the_next():
    room = UndercoverRoom(20).start()
    for number in range(6):
        room.join(f"Late {number}")
    assert not room.stored.is_split
    room.finish().tv.taps("deal")
    assert sorted(room.sizes) == [8, 9, 9]
