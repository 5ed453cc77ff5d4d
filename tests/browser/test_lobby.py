"""The lobby's hard cases: a full wall of portraits, and the room page on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Extra, host
from tests.support.party import NAMES

SIZES = "names => names.map(name => parseFloat(getComputedStyle(name).fontSize))"
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("letters", [0, 12, 20])
def test_24_names_are_each_20_px_high_on_a_720p_tv(browser, server, letters):
    tv, url = host(browser, server)
    for name in NAMES[:24]:
        Extra(url, name.ljust(letters, "W"))
    names = tv.locator(".roster bdi")
    expect(names).to_have_count(24)
    tv.evaluate(TWO_FRAMES)  # shrink.js waits for a frame.
    assert min(names.evaluate_all(SIZES)) >= 20
    assert tv.evaluate("board.offsetHeight <= board.parentElement.clientHeight")


def test_deal_is_in_sight_when_the_room_page_is_on_a_phone(browser, server):
    tv, url = host(browser, server)
    tv.set_viewport_size({"width": 320, "height": 568})
    for name in NAMES[:6]:
        Extra(url, name)
    expect(tv.locator(".roster bdi")).to_have_count(6)
    expect(tv.get_by_role("button", name="Deal the cards")).to_be_in_viewport(ratio=1)


def test_a_taken_name_is_explained_above_the_heading_and_not_over_it(browser, server):
    _tv, url = host(browser, server)
    Extra(url, "Ana")
    phone = browser.open()
    phone.set_viewport_size({"width": 390, "height": 844})
    phone.goto(url)
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("button", name="That’s me")).to_be_in_viewport()
    notice, heading = (phone.locator(each).bounding_box() for each in ("#notice", "h1"))
    assert notice["y"] + notice["height"] <= heading["y"]
