import pytest

from tests.browser.projector import Projector
from tests.browser.scenes import Album
from tests.support.browser import Browser, launched
from tests.support.party import FamRoom, UndercoverRoom

SAY = "async (text) => (await import('/static/js/sound/captions.js')).showCaption(text)"


@pytest.mark.parametrize("game", [FamRoom, UndercoverRoom])
def test_a_caption_stays_under_the_board_of_an_end_screen_among_its_many_buttons(game, parlour):
    album = Album()
    album.show("end", game().start().finish().tv)
    with launched() as chromium, Browser(chromium) as browser:
        projector = Projector(browser)
        projector.resize(1280, 720)
        projector.show(album[0])
        projector.page.evaluate(SAY, "The final scores are in. A round of applause, please.")
        caption, board = (
            projector.page.locator(s).bounding_box() for s in ("#narration", "#board")
        )
        assert caption["y"] >= board["y"] + board["height"]
