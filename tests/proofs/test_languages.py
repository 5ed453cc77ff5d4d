"""No screen gets another device's language, though a room's screens share their drawing."""

from contextlib import AsyncExitStack

import pytest
import regex
from django.conf import settings

from rooms.actions import submit
from rooms.rendering.regions import SentRegions
from rooms.screens import page
from tests.support.pages import Page
from tests.support.party import FamRoom, UndercoverRoom
from tests.support.sockets import Socket, runs_async

# Each has a script of its own, so a single letter from another's screen shows.
SCRIPTS = {"en": "Latin", "ru": "Cyrillic", "ar": "Arabic", "hi": "Devanagari", "zh-hans": "Han"}
_NOT_OURS = "bdi, option, .code, .languages, .invitation, .address, script, style"
_IN_EVERY_LANGUAGE = regex.compile("Parlour|FAM|QR|Wi-Fi|Esc(?:ape)?")


def scripts_in(html):
    dom = Page(html).dom
    for node in dom.css(_NOT_OURS):
        node.remove()
    text = _IN_EVERY_LANGUAGE.sub("", dom.body.text(separator=" "))
    found = {script: regex.findall(rf"\p{{{script}}}+", text) for script in SCRIPTS.values()}
    return {script: words[:8] for script, words in found.items() if words}


def speaks(guest, language):
    guest.client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    return guest


@pytest.mark.parametrize("kind", [FamRoom, UndercoverRoom])
def test_every_screen_of_a_game_is_in_its_own_language_alone(kind, parlour, monkeypatch):
    room, tap, drawn = kind(), submit.tap, []
    viewers = (room.tv, *room.guests[:2])
    sockets = [(guest, code, SentRegions("", code)) for guest in viewers for code in SCRIPTS]

    def tap_and_draw(*args):
        outcome = tap(*args)
        for guest, language, sent in sockets:
            faces = page.clock_faces(outcome.room)
            html = "".join(sent.changes(page.page(outcome.room, guest.visitor, faces)).values())
            found = scripts_in(f"<main>{html}</main>")
            drawn.extend(found)
            assert found.keys() <= {SCRIPTS[language]}, f"{guest} in {language}: {found}"
        return outcome

    monkeypatch.setattr(submit, "tap", tap_and_draw)
    room.start().finish()
    assert set(drawn) == set(SCRIPTS.values())


@runs_async
async def test_sockets_of_players_and_watchers_each_keep_to_their_own(live_room):
    def seated():
        room = FamRoom().start()
        players = [(speaks(*each), each[1]) for each in zip(room.guests, SCRIPTS, strict=False)]
        return room, players + [(speaks(room.watcher(), code), code) for code in SCRIPTS]

    room, guests = await live_room(seated)
    async with AsyncExitStack() as stack:
        tv = await stack.enter_async_context(Socket(room.tv))
        sockets = [(await stack.enter_async_context(Socket(g)), code) for g, code in guests]
        await tv.taps("pause")
        for socket, language in sockets:
            await socket.until(
                lambda page: page.dom.css(".face.stopped") or not page.dom.css(".face")
            )
            assert scripts_in("".join(socket.heard)).keys() == {SCRIPTS[language]}
