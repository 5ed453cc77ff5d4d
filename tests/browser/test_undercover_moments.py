"""Undercover's moments keep their results back, sound every pin, and are over in three seconds."""

import pytest

from tests.browser.film import SEEK
from tests.browser.projector import Projector
from tests.browser.scenes.album import Album
from tests.support.browser import Browser, launched
from tests.support.decks import load_shipped
from tests.support.party import UndercoverRoom

SEEN = """selector => [...document.querySelectorAll(selector)]
    .filter(each => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .length"""
TELLTALES = "h1, .hint, .foot button, #dials b, .vote-count, .lit > .photo .named"
SILENT = """() => [...document.querySelectorAll(".cork-board li")]
    .filter(each => each.dataset.sound !== "pin" || !each.getAnimations().length).length"""
LAST_END = "Math.max(...document.getAnimations().map(a => a.effect.getComputedTiming().endTime))"


@pytest.fixture
def album(db, fixed_time_and_chance):
    """A tie, a clear vote and the end, on the TV and on a phone, with enough players to be slow."""
    load_shipped()
    album, room = Album(), UndercoverRoom(16).start().open_vote()
    accused, other, *_ = room.living("regular")
    rest = [guest for guest in room.guests if guest not in (accused, other)]
    for number, guest in enumerate((accused, other, *rest)):
        guest.taps("vote", suspect=(accused if number % 2 else other).seat)
    album.both("tie", room, room.ana)
    room.tv.taps("vote_again")
    room.wait(3)
    for guest in room.guests:
        guest.taps("vote", suspect=(other if guest is accused else accused).seat)
    album.both("clear", room, room.ana)
    room.tv.taps("vote_out")
    album.both("end", room.finish(), room.ana)
    return album


def test_the_count_keeps_its_result_back_and_no_moment_outlasts_three_seconds(album):
    with launched() as chromium, Browser(chromium) as browser:
        projector = Projector(browser)
        page = projector.page
        for scene in album:
            projector.resize(*((1280, 720) if scene.on_tv else (390, 844)))
            page.emulate_media(reduced_motion="reduce")
            projector.show(scene)
            at_rest = page.evaluate(SEEN, TELLTALES)
            assert at_rest, scene.name
            page.emulate_media(reduced_motion="no-preference")
            page.evaluate(SEEK, 0)
            assert 2500 < page.evaluate(LAST_END) <= 3000, scene.name
            assert page.evaluate(SILENT) == 0, scene.name
            if not scene.name.startswith("end"):
                page.evaluate(SEEK, 2300)
                assert page.evaluate(SEEN, TELLTALES) == 0, scene.name
            page.evaluate(SEEK, 3000)
            assert page.evaluate(SEEN, TELLTALES) == at_rest, scene.name
