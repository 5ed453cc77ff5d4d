from dataclasses import replace

import pytest

from rooms import models
from rooms.actions import watching
from rooms.storage import watchers
from tests.support.party import FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def status(guest):
    return guest.client.get(guest.path).status_code


def test_a_watcher_needs_no_name_and_sees_the_stage():
    room = UndercoverRoom().start()
    page = room.watcher().page
    assert (page.headline, page.text("#board")) == (
        Guest(room.tv.path).page.headline,
        Guest(room.tv.path).page.text("#board"),
    )
    assert page.verbs == {"pick", "ask_for_seat"}
    assert len(room.stored.devices) == 6


def test_whoever_finds_the_room_full_is_offered_the_audience():
    room = FamRoom(60)
    link = f'a[href="/{room.code}/watch"]'
    assert room.stranger().page.dom.css(link)
    assert Guest("/").post({"code": room.code, "name": "Late"}).dom.css(link)
    assert "ask_for_seat" not in room.watcher().page.verbs
    room.tv.taps("set_switch", switch="no_watchers")
    assert not room.stranger().page.dom.css(link)


def test_the_host_sees_how_many_are_watching_now():
    room = UndercoverRoom()
    first, _second = room.watcher(), room.watcher()
    assert room.tv.page.text("#watchers") == "Watching: 2"
    room.wait(watchers.GONE_AFTER)
    assert first.page.headline
    assert room.tv.page.text("#watchers") == "Watching: 1"


def test_picks_change_no_screen_until_the_game_is_over():
    room = UndercoverRoom().start()
    spy, innocent = room.undercovers[0], room.living("regular")[0].seat
    audience = [room.watcher() for _ in range(4)]
    before = room.stored
    for watcher, seat in zip(audience, (spy, spy, spy, spy), strict=True):
        watcher.tries("pick", seat=seat)
    changed = audience[3].tries("pick", seat=innocent)
    assert f"Your pick: {room.at(innocent).name}" in changed.text("#taps")
    assert room.stored == replace(before, members=room.stored.members)
    room.finish()
    for guest in (room.tv, room.ana, *audience):
        assert "The audience: 75% right" in guest.page.text("#taps")
    assert room.at(spy).name in room.tv.page.text(".poll-results")
    assert "Your right picks: 1 of 1." in audience[0].page.text()
    assert "Your right picks: 0 of 1." in audience[3].page.text()


def test_a_pick_after_its_round_or_its_game_is_refused():
    room = UndercoverRoom().start()
    watcher = room.watcher()
    late = watcher.page.form("pick", seat=room.undercovers[0]).data()
    assert "one of the choices" in watcher.post(late | {"seat": 99}).notice
    room.vote_out(room.living("regular")[0])
    assert watcher.post(late).notice == "That question has closed."
    room.finish()
    assert watcher.post(late | {"poll": 2}).notice == "That question has closed."
    assert not models.WatcherPick.objects.exists()


def test_a_player_who_is_out_picks_too_and_nobody_else_does():
    room = UndercoverRoom(6).start()
    out, still_in = room.living("regular")[:2]
    room.vote_out(out)
    assert "pick" not in still_in.page.verbs
    fields = {"deal": 1, "poll": 2, "seat": room.undercovers[0]}
    assert room.forge(still_in, "pick", timely=False, **fields).notice
    others = [guest.sees(room.stored).html for guest in (room.tv, still_in)]
    assert "Your pick" in out.taps("pick", seat=room.undercovers[0]).text("#taps")
    assert [guest.sees(room.stored).html for guest in (room.tv, still_in)] == others
    room.finish()
    assert "Your right picks: 1 of 1." in out.page.text()


def test_in_fam_watchers_and_the_adopted_pick_the_winning_family():
    room = FamRoom().start()
    watcher = room.watcher()
    watcher.tries("pick", seat=room.ana.seat)
    room.adopt(room.ana, room.ben)
    room.ben.taps("pick", seat=room.cleo.seat)
    for guest in room.guests[2:]:
        room.adopt(room.ana, guest)
    assert "The audience: 50% right" in room.tv.page.text("#taps")


def test_a_watcher_cannot_make_a_players_move():
    room = UndercoverRoom().start()
    watcher, before = room.watcher(), room.stored.revision
    for form in (
        {"name": "Sneak"},
        {"do": "call_vote"},
        {"do": "claim", "seat": 1},
        {"do": "pick"},
    ):
        assert watcher.post(form).notice
    assert room.stored.revision == before


def test_closing_the_doors_shuts_out_every_watcher():
    room = UndercoverRoom()
    watcher = room.watcher()
    room.tv.taps("set_switch", switch="no_watchers")
    assert watcher.page.headline == "The host has closed this room to watchers."
    assert status(Guest(watcher.path)) == 403


def test_a_lock_shuts_out_only_new_watchers():
    room = UndercoverRoom()
    watcher = room.watcher()
    room.tv.taps("lock")
    assert (status(watcher), status(Guest(watcher.path))) == (200, 403)


def test_after_a_new_code_old_watchers_stay_and_never_learn_it():
    room = UndercoverRoom()
    watcher = room.watcher()
    room.tv.taps("new_code")
    code = room.stored.code
    assert (status(watcher), status(Guest(watcher.path))) == (200, 404)
    assert code not in watcher.page.html
    for page in ("", "/tv", "/stage", "/evening"):
        assert status(Guest(f"/{room.code}{page}", client=watcher.client)) == 404


def test_a_removed_phone_cannot_watch():
    room = UndercoverRoom()
    room.tv.taps("remove", seat=1)
    assert status(Guest(f"/{room.code}/watch", client=room.ana.client)) == 403


def test_the_first_to_ask_gets_the_seat_even_in_a_locked_room():
    room = UndercoverRoom()
    first, second = room.watcher(), room.watcher()
    room.tv.taps("lock")
    assert "invite_watcher" not in room.tv.page.verbs
    first.tries("ask_for_seat")
    room.wait(1)
    second.tries("ask_for_seat")
    assert room.tv.page.form("invite_watcher").label == "Let a watcher in (2 asking)"
    room.tv.taps("invite_watcher")
    assert "The host has a seat for you." in first.page.text()
    assert "locked" in Guest(f"/{room.code}", client=second.client).tries("join", name="Two").notice
    assert (
        Guest(f"/{room.code}", client=first.client).tries("join", name="One").headline
        == "You’re in!"
    )
    second.tries("ask_for_seat", asking=False)
    assert "invite_watcher" not in room.tv.page.verbs


def test_watchers_past_the_limit_are_refused_and_the_rest_stay(monkeypatch):
    monkeypatch.setattr(watching, "MOST_WATCHERS", 2)
    room = UndercoverRoom()
    first, _second = room.watcher(), room.watcher()
    assert (status(Guest(first.path)), status(first)) == (429, 200)


def test_a_watcher_follows_one_table_of_many():
    room = UndercoverRoom(8)
    room.tv.taps("set_table_size", size=4)
    table = room.deal().table(2)
    table.tv.taps("start_anyway")
    assert room.watcher().page.headline == "2 tables are playing"
    room.watcher("?table=2").tries("pick", seat=table.undercovers[0])
    assert "The audience: 100% right" in table.finish().tv.page.text("#taps")
