"""Setting a room up in Chromium, with players who need no browser of their own beside it."""

import httpx
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.pages import Page


def settled(page):
    """Finds the page once its tap guard is off. A frame can miss the browser's own wait."""
    return page.locator("html:not(.settling)")


def press(page, name, exact=True):
    settled(page).get_by_role("button", name=name, exact=exact).last.click()


def flip(page, name):
    switch = settled(page).get_by_role("switch", name=name)
    switch.click()
    return page.get_by_role("switch", name=name)


def headline(page):
    return expect(page.locator("h1"))


def host(browser, server, game="FAM"):
    tv = browser.open(server.url, TV)
    press(tv, "Host a game")
    if game != "FAM":
        press(tv, f"Switch to {game}")
    expect(tv.locator(".eyebrow")).to_contain_text(game)
    return tv, tv.url.removesuffix("/tv")


def join(page, url, name):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.locator("#bar")).to_contain_text(name)
    return page


def deal(page):
    press(page, "Deal the", exact=False)
    press(page, "Let’s play")


def look(page, label="Hold to peek"):
    """Holds the secret open, and lets go."""
    settled(page).get_by_text(label).click()


def got_it(page):
    look(page)
    press(page, "Got it")


def secret(page):
    return page.locator(".secret b").text_content()


class Extra:
    """A player on plain POSTs."""

    def __init__(self, url, name):
        self.url = url
        self.client = httpx.Client(follow_redirects=True, trust_env=False, verify=False, timeout=30)
        self.taps("join", name=name)

    @property
    def page(self):
        return Page(self.client.get(self.url).text)

    def taps(self, verb, **values):
        data = self.page.form(verb, **values).data(**values)
        page = Page(self.client.post(self.url, data=data).text)
        assert not page.notice
        return page
