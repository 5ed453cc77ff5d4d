"""Both games can be read and played in a Chromium as old as a TV's."""

import re

import pytest

from tests.browser.old_chromium.device import opened
from tests.browser.table import Extra
from tests.support.browser import PHONE, TV
from tests.support.party import NAMES
from tests.support.server import until


@pytest.fixture
def tv(server, tmp_path, pytestconfig):
    with opened(TV, tmp_path / "tv", pytestconfig.getoption("screens")) as device:
        device.send("visit", server.url)
        device.shows("h1", "Parlour")
        assert int(re.search(r"Chrome/(\d+)", device.value("navigator.userAgent"))[1]) <= 87
        yield device


@pytest.fixture
def phone(tmp_path, pytestconfig):
    with opened(PHONE, tmp_path / "phone", pytestconfig.getoption("screens")) as device:
        yield device


def fill_the_room(tv, phone, size):
    """Ana is on the phone, in seat 1. Returns the others, by seat."""
    room = tv.value("location.href").removesuffix("/tv")
    phone.send("visit", room)
    phone.fill("[name=name]", "Ana")
    phone.tap("Join")
    phone.shows("#bar", "Ana")
    others = {seat: Extra(room, name) for seat, name in enumerate(NAMES[1:size], start=2)}
    tv.shows("h1", f"{size} in the room")
    tv.reach("#board .code", room.rsplit("/", 1)[1])
    tv.reach("#board .qr")
    assert tv.value("document.querySelector('#board .qr svg').getBoundingClientRect().height") > 300
    for device in (tv, phone):
        device.value("window.sameLoad = true")
    return others


def test_undercover(tv, phone):
    tv.examine("home")
    tv.tap("How to play FAM")
    tv.examine("home-rules")
    tv.tap("Close")
    tv.tap("Host a game")
    tv.tap("Switch to Undercover")
    tv.shows(".eyebrow", "Undercover")
    others = fill_the_room(tv, phone, 4)
    tv.examine("lobby-tv")
    phone.examine("lobby-phone")

    tv.tap("Set-up")
    tv.fill("textarea", "Homesickness / Loneliness")
    tv.examine("set-up-tv")
    tv.tap("Save")
    phone.shows("#board", "Own pairs")
    tv.tap("Deal the")
    tv.shows("h1", "How to play")
    tv.examine("lesson-tv")
    tv.tap("Let’s play")

    cards = {1: phone.peek()} | {seat: other.page.secret for seat, other in others.items()}
    spy = next(seat for seat, card in cards.items() if card == "Undercover")
    phone.examine("secret-phone")
    phone.tap("Got it")
    for other in others.values():
        other.taps("got_it")
    tv.tap("Time to vote")
    phone.shows("h1", "Who is Undercover?")
    phone.examine("vote-phone")
    phone.tap(NAMES[1 if spy == 1 else spy - 1])
    for seat, other in others.items():
        other.taps("vote", suspect=1 if seat == spy else spy)
    tv.reach("button", "Stop the clock")
    tv.tap("Stop the clock")
    tv.reach("#prompt", "The host ends the round.")
    tv.examine("votes-tv")
    tv.tap("is out")
    tv.tap("Yes, out")

    if spy == 1:
        phone.fill("[name=guess]", "Wheelbarrow")
        phone.tap("Guess")
        phone.shows(".words", "Wheelbarrow")
        phone.tap("That’s my guess")
    else:
        tv.shows("#prompt", "One right guess")
        others[spy].taps("type_guess", guess="Wheelbarrow")
        others[spy].taps("confirm_guess")
    for name, device in (("tv", tv), ("phone", phone)):
        device.shows("h1", "The Civilians win!")
        device.examine(f"undercover-end-{name}")
        assert device.value("window.sameLoad"), "It kept up only by reloading."


def test_fam(tv, phone):
    tv.tap("Host a game")
    tv.shows(".eyebrow", "FAM")
    others = fill_the_room(tv, phone, 11)
    tv.tap("Set-up")
    # With the manual timer, no turn runs out on a slow machine.
    tv.value("document.querySelector('[name=timer]').value = 'manual'")
    tv.tap("Save")
    tv.shows(".foot", "Manual")
    tv.tap("Deal the")
    tv.tap("Let’s play")
    phone.tap("", ".card label")
    phone.examine("card-phone")
    phone.tap("Lock in")
    for other in others.values():
        other.taps("lock_in", row=0)
    tv.tap("Everyone’s here")
    tv.shows("h1", "Listen to")
    if "Ben" not in tv.text("h1"):
        tv.tap("Change the Reader")
        tv.tap("Ben")
        tv.shows("h1", "Ben")
    while "read_next" in others[2].taps("read_next").verbs:
        pass
    tv.shows("h1", "Who starts?")
    tv.tap("Ana")

    for seat, other in others.items():
        phone.shows("h1", "Your turn")
        phone.tap("Make guess")
        if seat == 2:
            phone.examine("make-guess-phone")
        if seat == 10:
            tv.examine("family-of-9-tv")
        phone.tap(NAMES[seat - 1], ".sheet[open] button")
        until(lambda other=other: "answer" in other.page.verbs, "the question")
        other.taps("answer", correct=True)
        tv.shows(*(("h1", "wins!") if seat == 11 else ("#board .family > .size", str(seat))))
        # Gather time may have run out already, so there may be nothing to tap.
        tv.value("document.querySelector('[value=skip_gather] ~ button')?.click()")
    for name, device in (("tv", tv), ("phone", phone)):
        device.shows("h1", "Ana’s Family wins!")
        device.examine(f"fam-end-{name}")
        assert device.value("window.sameLoad"), "It kept up only by reloading."
