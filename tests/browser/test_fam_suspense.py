"""The TV shows an answer no sooner than its door does."""

from PIL import ImageChops

from tests.browser.film import frames
from tests.browser.projector import Projector
from tests.browser.scenes import Album
from tests.support.browser import Browser, launched
from tests.support.decks import load_shipped
from tests.support.party import FamRoom


def look_alike(one, other):
    """Edges are smoothed differently on an element that is about to move."""
    return ImageChops.difference(one, other).convert("L").getextrema()[1] < 16


def test_a_right_answer_looks_like_a_wrong_one_until_the_door_moves(db, fixed_time_and_chance):
    load_shipped()
    room, album = FamRoom().start(), Album()
    room.ana.taps("ask", head=room.ben.seat)
    for correct in (True, False):
        room.ben.taps("answer", correct=correct)
        album.moment("answer", room, room.tv)
        room.tv.taps("undo_answer")
    films = []
    with launched() as chromium, Browser(chromium) as browser:
        projector = Projector(browser)
        projector.resize(1280, 720)
        for scene in album:
            projector.show(scene)
            films.append(list(frames(projector.page, (0, 780, 1300), height=36)))
    assert list(map(look_alike, *films)) == [True, True, False]
