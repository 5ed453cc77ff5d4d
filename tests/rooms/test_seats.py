"""Seats: moving them, sharing a phone, sitting out, and what lasts between games."""

import pytest
from django.test import Client

from rooms import expiry, models
from tests.support.party import FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_thats_me_moves_the_seat_once_the_host_approves():
    room = UndercoverRoom().deal()
    secret, real_browser = room.ana.page.secret, room.stranger()
    waiting = real_browser.tries("claim", seat=room.ana.seat)
    assert (waiting.headline, waiting.secret) == ("Asking the host", "")
    room.tv.taps("settle_claim", approve=True)
    assert secret
    assert real_browser.page.secret == secret
    assert (room.ana.page.headline, room.ana.page.secret) == ("Come on in", "")
    for told in (room.ana, room.ben):
        assert "Ana’s seat has moved to another phone." in told.page.text()


def test_a_claim_the_host_refuses_moves_nothing_and_only_the_asker_is_told():
    room = UndercoverRoom().deal()
    impostor = room.stranger()
    impostor.tries("claim", seat=1)
    room.tv.taps("settle_claim", approve=False)
    assert impostor.page.headline == "Come on in"
    assert impostor.page.text(".note") == "The host didn’t move Ana’s seat to this phone."
    assert room.ana.page.secret
    for other in (room.tv, room.ana, room.stranger()):
        assert "didn’t move" not in other.page.text()


def test_only_an_offline_seat_can_be_moved_and_everyone_is_told():
    room = UndercoverRoom().deal()
    secret = room.ana.page.secret
    refused = room.forge(room.tv, "move_seat", timely=False, seat=1, beside=2)
    assert refused.notice == "Only a seat whose phone is offline can be moved."
    room.ana.asleep = True
    room.wait(20)
    room.tv.taps("move_seat", seat=1, beside=2)
    assert "Ana’s seat has moved" in room.cleo.page.text("#news")
    assert room.ben.page.headline == "Pass the phone to Ana"
    assert room.ben.taps("take_phone", seat=1).secret == secret


def test_a_player_without_a_phone_sees_her_secret_behind_a_cover():
    room = UndercoverRoom(3)
    room.tv.taps("add_seat", name="Grandma", beside=room.ana.seat)
    cover = room.deal().ana.page
    assert (cover.headline, cover.secret) == ("Pass the phone to Ana", "")
    room.ana.taps("take_phone", seat=1)
    cover = room.ana.taps("got_it")
    assert (cover.headline, cover.secret) == ("Pass the phone to Grandma", "")
    assert room.ana.taps("take_phone", seat=4).secret == (
        room.state.story.word_of(4) or "Undercover"
    )


def test_a_shared_phone_plays_fam_with_a_cover_only_for_what_is_private():
    room = FamRoom(5)
    room.ana.taps("add_seat", name="Grandma")
    room.deal()
    for seat in (1, 6):
        room.ana.taps("take_phone", seat=seat)
        room.ana.taps("lock_in", row=0)
    for guest in room.guests[1:]:
        guest.taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    if room.state.reader != 6:
        room.tv.taps("name_reader", reader=6)
    room.ana.taps("take_phone", seat=6)
    for _ in range(13):
        room.ana.taps("read_next")
    room.tv.taps("start_with", head=6)
    assert room.ana.taps("ask", head=1).secret == ""
    assert room.ana.taps("answer", correct=True).text(".hint") == "Grandma adopted Ana."


def test_a_new_deal_puts_a_shared_phone_back_to_its_cover():
    room = UndercoverRoom(2)
    room.ana.taps("add_seat", name="Grandma")
    assert room.start().ana.taps("take_phone", seat=3).secret
    room.tv.taps("redeal")
    assert room.ana.page.secret == ""


def test_a_url_picks_only_among_the_devices_own_seats():
    room = UndercoverRoom(1, table="practice").deal()
    peeking = Guest(f"/{room.code}?seat=2", client=room.ana.client).page
    assert "Ana" in peeking.text("#bar")
    assert Guest(f"/{room.code}?seat=1").page.headline == "Come on in"


def test_the_names_on_one_phone_come_back_after_the_room_has_expired():
    phone = Client()
    first = UndercoverRoom(0, table="one_phone", client=phone).host_phone
    for name in ("Ana", "李雷", "Cleo"):
        first.tries("add_seat", name=name)
    first.tries("rename", seat=3, name="Chloé")
    expiry.close(models.Room.objects.all())
    again = UndercoverRoom(0, table="one_phone", client=phone)
    assert [player.name for player in again.party.players.values()] == ["Ana", "李雷", "Chloé"]
    assert again.code not in again.host_phone.page.text("body")


def test_a_latecomer_watches_and_is_in_the_next_game():
    room = UndercoverRoom(3).start()
    late = room.join("Zoë")
    assert "You’re watching this game." in late.page.text()
    assert late.page.headline == room.tv.page.headline
    assert late.page.secret == ""
    room.finish().tv.taps("deal")
    assert late.page.secret


def test_switching_game_keeps_the_code_the_seats_and_each_games_options():
    room = FamRoom()
    room.tv.taps("set_up", seconds=90)
    room.tv.taps("switch_game")
    room.deal().tv.taps("to_lobby")
    page = room.tv.taps("switch_game")
    assert page.text(".where .code") == room.code
    assert len(page.texts(".roster .chip")) == 6
    assert page.form("set_up").filled["seconds"] == "90"


def test_in_a_room_too_large_for_the_game_the_host_picks_who_sits_out():
    room = FamRoom(16)
    assert room.tv.tries("deal").notice.startswith(
        "FAM is for up to 15 players. Choose 1 to sit out"
    )
    room.tv.taps("sit_out", seats=[2])
    assert set(room.deal().state.hands) == set(range(1, 17)) - {2}


def test_too_few_players_is_said_before_the_deal():
    room = FamRoom(5)
    assert "FAM needs 1 more player." in room.tv.page.text()
    assert room.tv.tries("deal").notice == "FAM needs 1 more player."


def test_someone_who_never_chooses_can_sit_this_game_out():
    room = FamRoom().deal()
    for guest in room.guests[1:]:
        guest.taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    assert room.tv.taps("sit_out", seats=[1]).headline.startswith("Phones down")


def test_names_and_seat_order_can_be_changed():
    room = UndercoverRoom(3)
    room.ben.taps("rename", name="Benny")
    assert "already here" in room.tv.tries("rename", seat=1, name="benny").notice
    assert room.tv.taps("reseat", seat=3, place=1).texts(".roster bdi") == ["Cleo", "Ana", "Benny"]
    assert list(room.deal().state.story.roles) == [3, 1, 2]


def test_the_lesson_runs_before_a_rooms_first_game_of_each_kind_only():
    room = UndercoverRoom(6)
    assert room.tv.taps("deal").headline == "How to play Undercover"
    assert room.tv.taps("deal").text(".why")
    room.tv.taps("start_anyway")
    again = room.finish().tv.taps("deal")
    assert (again.headline, again.text(".why")) == ("Look at your secret", "")
    room.tv.taps("to_lobby")
    room.tv.taps("switch_game")
    assert room.tv.taps("deal").headline == "How to play FAM"


def test_the_scoreboard_adds_up_every_game_and_remembers_who_left():
    room = FamRoom().start().finish()
    room.tv.taps("deal")
    room.lock_in().read().tv.taps("start_with", head=1)
    room.finish().felix.taps("leave")
    evening = Guest(f"/{room.code}/evening").page
    assert evening.texts(".scoreboard .points") == ["16", "2", "2", "2", "2", "2"]
    assert evening.texts(".scoreboard .place") == ["1", "2", "2", "2", "2", "2"]
    assert "Felix" in evening.text(".scoreboard")
    assert evening.texts(".recaps h2") == ["Game 2: FAM", "Game 1: FAM"]


def test_a_practice_table_frames_the_real_pages_for_its_owner_alone():
    room = FamRoom(0, table="practice")
    path = f"/{room.code}/practice"
    frames = [
        f.attributes["src"] for f in Guest(path, client=room.tv.client).page.dom.css("iframe")
    ]
    room.deal()
    pages = [Guest(src, client=room.tv.client).page for src in frames]
    assert [page.headline for page in pages] == ["Choose your secret identity"] + [
        "Who will you be?"
    ] * 6
    assert len({page.text(".card") for page in pages[1:]}) == 6
    assert Client().get(path).status_code == 404
    headers = room.tv.client.get(frames[1]).headers
    assert "frame-ancestors 'self'" in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "SAMEORIGIN"
