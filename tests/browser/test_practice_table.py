"""The practice table, where there is no room to show all seven screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import deal, got_it, headline, press, settled
from tests.support.browser import PHONE

TABLET = {"width": 768, "height": 1024}


def practice(browser, server, size):
    page = browser.open(server.url, size)
    press(page, "Try it alone", exact=False)
    expect(page.locator("html:not(.settling) .tabbed")).to_be_visible()
    return page, [page.locator("iframe").nth(number) for number in range(7)]


def in_view(frame):
    expect(frame).to_be_visible()
    expect(frame).to_be_in_viewport(ratio=0.98)
    return frame.content_frame


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_the_screen_that_must_act_comes_into_view(browser, server, size):
    _page, (room_page, *phones) = practice(browser, server, size)
    tv = in_view(room_page)
    expect(tv.get_by_role("button", name="Deal the")).to_be_in_viewport()
    expect(tv.get_by_text("Play on this device")).to_have_count(0)
    press(tv, "Switch to Undercover")
    expect(tv.locator(".eyebrow")).to_contain_text("Undercover")
    deal(tv)
    for phone in phones:
        got_it(in_view(phone))
    press(in_view(room_page), "Time to vote")
    headline(in_view(phones[0])).to_have_text("Who is Undercover?")


def test_a_phone_shows_one_screen_at_a_time_and_any_can_be_picked(browser, server):
    page, frames = practice(browser, server, PHONE)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
    press(page, frames[3].get_attribute("title"))
    in_view(frames[3])
    expect(page.locator("iframe:visible")).to_have_count(1)


def test_a_phone_follows_fam_from_the_cards_to_the_first_answer(browser, server):
    page, (room_page, *phones) = practice(browser, server, PHONE)
    deal(in_view(room_page))
    for phone in map(in_view, phones):
        settled(phone).get_by_role("radio").first.check()
        press(phone, "Lock in")
    press(in_view(room_page), "Everyone’s here")
    reader = page.locator(".phones .current").content_frame
    press(reader, "Start reading")
    for number in range(12):
        expect(reader.locator(".progress")).to_have_text(f"{number % 6 + 1} of 6")
        press(reader, "Next" if number < 11 else "Done")
    press(in_view(room_page), "Fox", exact=False)
    press(in_view(phones[1]), "Make guess")
    press(in_view(phones[1]), "Bear", exact=False)
    expect(in_view(phones[5]).get_by_role("button", name="Incorrect")).to_be_in_viewport()


def test_stand_ins_play_by_themselves_until_it_is_the_learners_turn(browser, server):
    page, _frames = practice(browser, server, PHONE)
    press(page, "Learn Undercover alone")
    press(page, "Let’s play")
    expect(page.locator(".progress")).to_contain_text("4 of 5 are ready")
    got_it(page)
    expect(page.locator(".eyebrow")).to_contain_text("Round 1")
