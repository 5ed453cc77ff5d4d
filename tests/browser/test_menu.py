"""The menu keeps working while only its step is sent again."""

from playwright.sync_api import expect

from tests.browser.table import host, press


def test_the_menu_works_after_a_tap_that_did_not_change_it(browser, server):
    tv, _url = host(browser, server, "Undercover")
    expect(tv.locator("#step")).to_have_text("1")
    press(tv, "Menu")
    press(tv, "Use a brisk pace")
    expect(tv.locator("#pace [data-brisk]")).to_have_count(1)
