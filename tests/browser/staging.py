"""Draws made-up regions on a live page, and reads back what the page played."""

from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout

from rooms.contract.parts import Moment, Prompt
from rooms.contract.words import _
from rooms.rendering.regions import fragment

LISTEN = Path(__file__).with_name("listen.js").read_text()
_LIVE = "import(document.querySelector('script[src*=\"/js/live.\"]').src)"
# An element of the class "late" starts moving only when a test winds its animation on.
_LATE = """() => {
    const rules = new CSSStyleSheet();
    rules.replaceSync(`@keyframes late { from { opacity: 0 } }
        @media (prefers-reduced-motion: no-preference) { .late { animation: late 900s 900s } }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
}"""
_COUNT_DRAWS = "window.draws = 0; document.addEventListener('parlour:drawn', () => draws++);"


def listen(page):
    """Reloads a page with its sounds recorded, and waits for its socket's first screen."""
    page.add_init_script(LISTEN + _COUNT_DRAWS)
    page.evaluate("sessionStorage.setItem('welcome', location.pathname)")  # It has been said.
    return reload(page)


def reload(page):
    page.reload()
    page.wait_for_function("() => draws > 0")
    page.evaluate(_LATE)
    return page


def reconnect(page):
    draws = page.evaluate("draws")
    page.evaluate(f"async () => (await {_LIVE}).connect()")
    page.wait_for_function("earlier => draws > earlier", arg=draws)


def draw(page, *regions):
    page.evaluate(f"async text => (await {_LIVE}).draw(text)", "".join(regions))


def region(name, html):
    return f'<div id="{name}" hx-swap-oob="outerMorph">{html}</div>'


def place(name, language="en"):
    return region("place", f'<template data-name="{name}" data-language="{language}"></template>')


def prompt(title, **sound):
    return fragment("prompt", (Prompt(_("%(title)s", title=title), **sound),))


def moment(key, **sound):
    return fragment("moment", (Moment(key, "", _("Look!"), **sound),))


def late(name, attributes=""):
    return f'<p id="{name}" class="late" {attributes}>{name}</p>'


def start_moving(page, name):
    page.locator(f"#{name}").evaluate("e => { e.getAnimations()[0].currentTime = 900001; }")


def heard(page, kind):
    """Lists the "loops", "lines" or "effects" that the page has started, in order."""

    def kind_of(sound):
        return "loops" if sound["loop"] else "lines" if "/voice/" in sound["name"] else "effects"

    return [sound["name"] for sound in page.evaluate("sounds") if kind_of(sound) == kind]


def hears(page, start):
    """Waits for a sound whose name begins with `start` to be playing."""
    with suppress(PlaywrightTimeout):
        page.wait_for_function("start => playing().some(name => name.startsWith(start))", arg=start)
    assert any(name.startswith(start) for name in page.evaluate("playing()")), (
        f"No {start} in {page.evaluate('sounds')}"
    )


def stops(page, start):
    page.wait_for_function("start => !playing().some(name => name.startsWith(start))", arg=start)
