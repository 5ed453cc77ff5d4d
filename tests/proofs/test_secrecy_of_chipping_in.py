"""Checks that nobody but its author is sent anything of an entry until it is dealt."""

import logging
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from games.decks import screens
from games.models import ChipIn
from rooms import models
from rooms.live.database import in_database
from tests.support.pages import without_csrf
from tests.support.party import FamRoom, Guest, UndercoverRoom
from tests.support.sockets import Socket, runs_async

ENTRY = {"first": "Gravyx", "second": "Custardx"}


def entry_for(room):
    return {"first": "Gravyx"} if isinstance(room, FamRoom) else ENTRY


def lobby(kind, tables=False):
    room = kind(12 if tables else 6)
    if tables:
        room.tv.taps("set_table_size", size=6)
    room.tv.taps("share_controls", seat=room.ben.seat)
    room.tv.taps("set_up", chip_in=True, mix_in=True)
    return room


def who_can_tell(room):
    """Returns those whose pages change when Ana's entry is swapped for another."""
    room.ana.taps("chip_in", **entry_for(room))
    room.cleo.taps("chip_in", **entry_for(room) | {"first": "Thumb"})
    others = room.tv, room.host_phone, Guest(room.tv.path), room.stranger(), room.watcher()
    everyone = [*others, *room.guests[:4], room.guests[-1]]
    for guest in everyone:
        guest.client.get(guest.path)
    real = [without_csrf(guest.page.html) for guest in everyone]
    ChipIn.objects.filter(first="Gravyx").update(first="Moon", second="Cheese", key="cheese/moon")
    twins = [without_csrf(guest.page.html) for guest in everyone]
    return [guest for guest, one, other in zip(everyone, real, twins, strict=True) if one != other]


@pytest.mark.parametrize("tables", [False, True])
@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
def test_only_its_author_can_tell_an_entry_from_another(parlour, kind, tables):
    room = lobby(kind, tables)
    assert who_can_tell(room) == [room.ana]


def test_a_leak_put_in_on_purpose_is_caught(parlour, monkeypatch):
    honest = screens.with_chipping_in

    def to_all(*arguments):
        briefing = honest(*arguments)
        return replace(briefing, asking=briefing.asking + briefing.private.get(1, ()))

    monkeypatch.setattr(screens, "with_chipping_in", to_all)
    room = lobby(UndercoverRoom)
    assert room.ben in who_can_tell(room)


@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
@runs_async
async def test_no_other_socket_and_no_log_holds_an_entry(live_room, caplog, kind):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "rooms")
    room = await live_room(lambda: lobby(kind))
    guests = room.ana, room.tv, room.ben, room.cleo, await in_database(room.watcher)
    async with AsyncExitStack() as stack:
        ana, *others = [await stack.enter_async_context(Socket(guest)) for guest in guests]
        assert "longer than" in await ana.taps("chip_in", first="Gravyx" * 20)
        assert await ana.taps("chip_in", **entry_for(room)) == ""
        for socket in others:
            await socket.until(lambda page: "Chipped in so far: 1." in page.html)
        assert "Gravyx" in "".join(ana.heard)
        heard = "".join(text for socket in others for text in socket.heard)
    await in_database(room.deal)
    logged = await in_database(lambda: str(list(models.Move.objects.values())))
    for word in ENTRY.values():
        assert word.lower() not in (heard + logged + caplog.text).lower()


def test_an_entry_that_was_not_dealt_is_on_no_page_of_the_game_or_its_recap(parlour):
    room = UndercoverRoom(3)
    room.tv.taps("set_up", chip_in=True)
    room.ana.taps("chip_in", **ENTRY)
    room.ana.taps("chip_in", first="Thumbx", second="Big toex")
    pages = [room.start().ben.page, room.finish().ben.page, room.tv.page]
    pages.append(Guest(f"/{room.code}/evening", client=room.ben.client).page)
    dealt = room.state.story.pair
    kept = "Thumbx" if "Gravyx" in (dealt.word.text, dealt.decoy.text) else "Gravyx"
    assert dealt.word.text in pages[-1].html
    assert [page for page in pages if kept in page.html] == []
