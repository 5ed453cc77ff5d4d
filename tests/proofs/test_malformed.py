"""Malformed values in every form, route and socket message: never a 500, never a changed game."""

import asyncio
from dataclasses import fields
from random import Random
from urllib.parse import quote, urlencode

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms import models
from rooms.actions import submit
from rooms.live import audience
from rooms.live.database import in_database
from rooms.state import moves
from tests.proofs.wander import seat_everyone, wander
from tests.support.groups import Friends
from tests.support.pages import Page
from tests.support.party import FamRoom, Guest, UndercoverRoom
from tests.support.sockets import Socket

NASTY = ["-1", "0", "99", "9" * 30, "9" * 5000, "1e3", "NaN", "²", "\x00", "\u202e", "<script>"]
NASTY += ["None", "1,2", "x" * 6000, "%s%(x)s", "\r\n", "-" + "9" * 19]
nasty_text = st.sampled_from(NASTY) | st.text(st.characters(exclude_categories=["Cs"]), max_size=30)


@pytest.mark.parametrize("game", ["fam", "undercover"])
def test_no_value_in_any_field_of_any_move_crashes_and_a_refusal_changes_nothing(
    game, parlour, settings
):
    settings.LIMITS = {"taps": 100000}
    rng, seen = Random(2), set()
    room, _ = seat_everyone(game, rng)
    for stored in wander(room, rng):
        if (phase := stored.match.state.phase) in seen:
            continue
        seen.add(phase)
        kinds = list(stored.game.moves)
        if phase == "finished":
            kinds += [*moves.MOVES, type(stored.game.default_options)]
        for kind, value in ((kind, value) for kind in kinds if fields(kind) for value in NASTY):
            form = {
                "do": [kind.verb()],
                "step": [stored.step(room.ana.visitor, timely=kind.timely)],
            }
            form |= {field.name: [rng.choice([value, value, "1"])] for field in fields(kind)}
            with transaction.atomic():
                outcome = submit.tap(room.id, room.ana.visitor, form, stored)
                assert outcome.changed == (outcome.refusal is None)
                assert room.ana.sees(outcome.room).headline
                transaction.set_rollback(True)
    assert len(seen) >= 5


def test_no_request_crashes_or_changes_the_game(parlour):
    room = UndercoverRoom().start()
    before = room.stored.match
    tails = ["", "/tv", "/evening", "/practice", "/live", "/tree/1.svg", f"/tree/{'9' * 18}.svg"]
    tails += ["/watch", "/stage"]
    routes = ["/", "/host", "/healthz", "/privacy", *(f"/{room.code}{tail}" for tail in tails)]
    names = st.sampled_from(["do", "step", "code", "name", "game", "table", "seat", "suspect"])

    @settings(max_examples=150)
    @given(
        st.sampled_from(["GET", "POST", "PUT", "HEAD"]),
        st.sampled_from(routes) | nasty_text.map(lambda text: "/" + quote(text[:200])),
        st.dictionaries(names, nasty_text),
        nasty_text,
    )
    def request(method, route, data, cookie):
        client = room.ana.client
        client.cookies["parlour_names"] = quote(cookie)
        body = urlencode(data)
        response = client.generic(
            method, f"{route}?{body}", body, "application/x-www-form-urlencoded"
        )
        assert response.status_code < 500
        assert room.stored.match == before

    request()


def test_no_socket_message_crashes_or_changes_the_game(live_room):
    room = asyncio.run(live_room(lambda: FamRoom().start()))
    before = room.stored.match
    shapes = [
        "{}",
        "do={}",
        "do=ask&head=2&step={}",
        "do=ask&head={}",
        "{0}={0}&{0}",
        '{{"do": "{}"}}',
    ]

    async def send(texts):
        async with Socket(room.ana) as ana:
            await ana.communicator.send_to(bytes_data=b"\xff\x00")
            for text in texts:
                for shape in shapes:
                    await ana.answer_to(shape.format(text) or "&")
            assert (await in_database(lambda: room.stored)).match == before

    @settings(max_examples=8)
    @given(st.lists(nasty_text, min_size=4, max_size=4))
    def messages(texts):
        asyncio.run(send(texts))

    messages()


def at_two_tables(stage):
    room = UndercoverRoom(8)
    room.tv.taps("set_table_size", size=4)
    if stage != "lobby":
        room.deal()
        for number in 1, 2:
            room.table(number).tv.taps("start_anyway")
    if stage == "one has finished":
        room.table(1).finish()
    return room


def with_one_bad_field(form):
    """Yields a good form with each of its fields spoilt in each way."""
    for name in form.keys() - {"do", "step"}:
        yield from (form | {name: value} for value in (*NASTY, "", str(2**31), str(2**63)))


@pytest.mark.parametrize("stage", ["lobby", "playing", "one has finished"])
def test_no_value_in_a_move_for_tables_crashes_and_a_refusal_says_why(stage, parlour, settings):
    settings.LIMITS = {"taps": 100000}
    room = at_two_tables(stage)
    stored, host = room.stored, room.tv.visitor
    forms = [
        {"do": "set_table_size", "size": "4"},
        {"do": "move_to_table", "seat": "1", "table": "2"},
        {"do": "start_tables", "repeat": "True"},
        {"do": "pause_tables", "paused": "True"},
        {"do": "set_switch", "switch": "slow_clocks", "on": "True"},
        {"do": "pick", "deal": "1", "poll": "1", "seat": "1"},
    ]
    for form in (bad for good in forms for bad in with_one_bad_field(good)):
        form["step"] = stored.step(host, timely=False)
        with transaction.atomic():
            outcome = submit.tap(room.id, host, {k: [v] for k, v in form.items()}, stored)
            if outcome.refusal:
                assert room.stored.members.tables == stored.members.tables
                assert "moved on" not in str(outcome.refusal)
            else:
                assert room.tv.sees(outcome.room).headline
                assert any(form[name] in ("", "0") for name in form.keys() - {"step"}), form
            transaction.set_rollback(True)


@pytest.mark.parametrize("kind", [FamRoom, UndercoverRoom])
def test_no_value_in_a_move_for_a_group_or_for_chipping_in_crashes(kind, parlour, settings):
    settings.LIMITS = {"taps": 100000}
    friends = Friends.kept_in(kind(2))
    room, ben = friends.play_again("Ana"), friends.member("Ben")
    room.tv.taps("set_up", chip_in="on")
    room.forge(room.ana, "chip_in", timely=False, first="Cat", second="Dog")
    phone = room.stranger()
    phone.tries("ask_for_place", member=ben)
    stored = room.stored
    asking = stored.devices[phone.key].id
    taps = [
        (phone, {"do": "ask_for_place", "member": ben}),
        (room.tv, {"do": "settle_places", "approve": True, "devices": asking, "members": ben}),
        (room.tv, {"do": "set_up", "decks": 1}),
        (room.ana, {"do": "chip_in", "first": "Hat", "second": "Cap"}),
        (room.ana, {"do": "take_out", "place": 0}),
    ]
    for guest, form in ((guest, bad) for guest, good in taps for bad in with_one_bad_field(good)):
        form["step"] = stored.step(guest.visitor, timely=False)
        with transaction.atomic():
            sent = {name: [str(value)] for name, value in form.items()}
            outcome = submit.tap(room.id, guest.visitor, sent, stored)
            assert outcome.changed == (outcome.refusal is None)
            assert "moved on" not in str(outcome.refusal)
            assert outcome.refusal or guest.sees(outcome.room).headline
            assert ben in outcome.room.absent_members
            transaction.set_rollback(True)


@pytest.mark.parametrize("stage", ["lobby", "playing"])
def test_a_table_that_does_not_exist_shows_the_whole_room(stage, parlour):
    room = at_two_tables(stage)
    for page in "", "/tv", "/watch", "/stage":
        path = f"/{room.code}{page}"
        usual = Guest(path, client=room.ana.client).page.headline
        for value in (*NASTY, "3", "٣"):
            response = room.ana.client.get(path, {"table": value})
            assert response.status_code == 200
            assert Page(response.content.decode()).headline == usual, (page, value)


def test_a_watchers_bad_tap_gets_a_message_by_post_and_by_socket(live_room, monkeypatch):
    monkeypatch.setattr(audience, "_GATHER_TAPS_SECONDS", 0)

    def watched():
        room = at_two_tables("playing")
        watcher = room.watcher("?table=2")
        good = [watcher.page.form(verb).data() for verb in ("pick", "ask_for_seat")]
        for form in good:
            del form["csrfmiddlewaretoken"]
        bad = [form for each in good for form in with_one_bad_field(each)]
        bad += [{"do": value} for value in NASTY]
        return watcher, [form for form in bad if form.get("asking") != "0"]  # That means no.

    async def send():
        watcher, forms = await live_room(watched)
        async with Socket(watcher) as watching:
            for form in forms:
                assert await watching.answer_to(form), form
                answer = await in_database(
                    watcher.client.post, watcher.path, form, headers={"HX-Request": "true"}
                )
                assert Page(answer.content.decode()).notice == watching.page.notice
        assert not await in_database(models.WatcherPick.objects.exists)
        assert not await in_database(models.Watcher.objects.exclude(asked_at=None).exists)

    asyncio.run(send())
