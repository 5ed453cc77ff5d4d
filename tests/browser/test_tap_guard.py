"""Double taps, and buttons that move under a finger. The page's clock moves only when told."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rooms.state import time_and_chance
from tests.browser import scenes
from tests.browser.projector import Projector
from tests.browser.table import headline, host, press
from tests.support.browser import PHONE, TV, Browser, launched
from tests.support.decks import load_shipped
from tests.support.party import FamRoom, UndercoverRoom

SHORTEST_MS, LONGEST_MS, SETTLED_MS = 100, 450, 600
# Notes every click that the guard lets through, and keeps forms and links from going anywhere.
RECORD = """window.clicked = [];
    document.addEventListener("click", (event) => {
        if (!event.isTrusted) return;
        clicked.push(event.target.textContent);
        if (event.target.closest("a")) event.preventDefault();
    }, true);
    addEventListener("submit", (event) => {
        event.preventDefault();
        event.stopPropagation();
    }, true);
    Element.prototype.requestFullscreen = () => {};"""
STATE = "[clicked, [...document.querySelectorAll(':popover-open')].map((sheet) => sheet.id)]"
BUTTONS = "button:not([hidden]), a"
KINDS = """(buttons) => buttons.map((button) => {
    const verb = button.form?.elements.do?.value;
    const label = button.querySelector(".chip") ? "a player" : button.textContent.trim();
    return `${verb ?? ""} ${label || button.getAttribute("aria-label")}`.trim();
})"""
REACH = """(button) => {
    document.querySelectorAll(":popover-open").forEach((sheet) => sheet.hidePopover());
    document.querySelectorAll(".sheet").forEach((sheet) => {
        if (sheet.contains(button)) sheet.showPopover();
    });
    button.scrollIntoView({ block: "center" });
    clicked.length = 0;
    const { x, y, width, height } = button.getBoundingClientRect();
    return width ? [x + width / 2, y + height / 2] : null;
}"""


def stop_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def recording(browser, size):
    projector = Projector(browser, size=size, patient=False, has_touch=size is PHONE)
    stop_clock(projector.page)
    projector.page.add_init_script(RECORD)
    return projector


def try_every_button(projector, album, tap):
    """Double-taps one button of each kind. Gives whether each took exactly one step."""
    page, results = projector.page, {}
    for scene in album:
        projector.show(replace(scene, press=(), hold=False, moment="", offline=False))
        buttons = page.locator(BUTTONS)
        for number, kind in enumerate(buttons.evaluate_all(KINDS)):
            if kind in results or not (place := buttons.nth(number).evaluate(REACH)):
                continue
            page.clock.run_for(SETTLED_MS)
            tap(*place)
            after_one = page.evaluate(STATE)
            page.clock.run_for(LONGEST_MS)
            tap(*place)
            results[kind] = len(after_one[0]) == 1 and page.evaluate(STATE) == after_one
    return results


@pytest.mark.parametrize("on_tv", [False, True], ids=["finger", "mouse"])
def test_a_double_tap_on_any_button_is_one_step(on_tv, db, fixed_time_and_chance):
    load_shipped()
    album = scenes.Album()
    for name in ("outside", "lobby", "fam", "fam_endgame", "undercover", "one_phone"):
        time_and_chance.rng.seed(1)
        scenes.STORIES[name](album)
    album = [scene for scene in album if scene.on_tv == on_tv and not scene.frames]
    with launched() as chromium, Browser(chromium) as browser:
        projector = recording(browser, TV if on_tv else PHONE)
        tap = projector.page.mouse.click if on_tv else projector.page.touchscreen.tap
        results = try_every_button(projector, album, tap)
    print(f"{len(results)} kinds of button")
    assert [kind for kind, one_step in results.items() if not one_step] == []
    named = {"Menu", "Close", "Exit", "Make guess", "read_next Next"}
    assert results.keys() >= ({"Menu", "Close", "Start anyway"} if on_tv else named)


def test_a_button_that_slides_under_the_pointer_is_not_pressed(parlour):
    room, album = FamRoom().start(), scenes.Album()
    room.guess(room.ana, room.ben, correct=True)
    album.show("gathering", room.tv)
    room.wait(room.tv.page.clock + 0.1)
    album.show("next turn", room.tv)
    with launched() as chromium, Browser(chromium) as browser:
        projector = recording(browser, TV)
        page = projector.page
        projector.show(album[0])
        more = page.get_by_role("button", name="10 more seconds").bounding_box()
        projector.show(album[1])
        undo = page.get_by_role("button", name="Undo", exact=False).first
        box = undo.bounding_box()
        place = max(more["x"], box["x"]) + 5, centre(undo)[1]
        assert place[0] < min(each["x"] + each["width"] for each in (more, box))
        page.clock.run_for(300)
        page.mouse.click(*place)
        assert page.evaluate("clicked") == []
        page.clock.run_for(300)
        expect(page.locator("html.settling")).to_have_count(0)
        page.mouse.click(*place)
        assert page.evaluate("clicked") == [undo.text_content()]


def test_a_tap_elsewhere_or_on_a_button_that_stayed_put_goes_through_at_once(parlour):
    room, album = UndercoverRoom().start().open_vote(), scenes.Album()
    album.show("voting", room.ana)
    room.ben.taps("vote", suspect=room.cleo.seat)
    album.show("one has voted", room.ana)
    with launched() as chromium, Browser(chromium) as browser:
        projector = recording(browser, PHONE)
        page = projector.page
        for scene, name in zip(album, ("Ben", "Dad"), strict=True):
            projector.show(scene)
            page.touchscreen.tap(*centre(page.locator("#board bdi", has_text=name)))
            expect(page.locator("html.settling")).to_have_count(1)
        assert page.evaluate("clicked") == ["Ben", "Dad"]


def double_tap(page, name, between, gap=LONGEST_MS):
    """Taps twice in one place. The second tap waits until `between` is the headline."""
    button = page.get_by_role("button", name=name, exact=True).last
    expect(button).to_be_visible()
    page.clock.run_for(SETTLED_MS)
    place = centre(button)
    page.touchscreen.tap(*place)
    headline(page).to_have_text(between)
    page.clock.run_for(gap)
    page.touchscreen.tap(*place)


@pytest.mark.parametrize("gap", [SHORTEST_MS, LONGEST_MS])
def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_screen(server, gap):
    with launched() as chromium, Browser(chromium) as browser:
        phone = browser.open(patient=False, has_touch=True)
        stop_clock(phone)
        phone.goto(server.url)
        press(phone, "Undercover on this phone")
        phone.wait_for_load_state()
        field = phone.locator("#board > form").get_by_label("Name")
        for name in ("Ana", "Ben", "Cleo"):
            field.fill(name)
            field.press("Enter")
            expect(field).to_have_value("")
        double_tap(phone, "Deal the words", "How to play Undercover", gap)
        double_tap(phone, "Let’s play", "Pass the phone to Ana", gap)
        double_tap(phone, "I’m Ana", "Your secret", gap)
        phone.touchscreen.tap(*centre(phone.get_by_text("Hold to peek")))
        double_tap(phone, "Got it", "Pass the phone to Ben", gap)
        double_tap(phone, "I’m Ben", "Your secret", gap)
        expect(phone.locator(".progress")).to_have_text("1 of 3 are ready")


def test_the_guard_outlasts_a_page_load(server):
    with launched() as chromium, Browser(chromium) as browser:
        phone = browser.open(patient=False, has_touch=True)
        stop_clock(phone)
        phone.goto(server.url)
        place = centre(phone.get_by_role("button", name="Host a game"))
        with phone.expect_navigation():
            phone.touchscreen.tap(*place)
        phone.evaluate(f"() => {{ {RECORD} }}")
        phone.mouse.click(*place)
        assert phone.evaluate("clicked.length") == 0
        phone.clock.run_for(SETTLED_MS)
        phone.mouse.click(*place)
        assert phone.evaluate("clicked.length") == 1


def test_a_second_tap_that_just_misses_the_button_leaves_its_sheet_open(server):
    with launched() as chromium, Browser(chromium) as browser:
        phone = browser.open(patient=False)
        stop_clock(phone)
        phone.goto(server.url)
        press(phone, "Undercover on this phone")
        phone.wait_for_load_state()
        phone.clock.run_for(SETTLED_MS)
        menu = phone.get_by_role("button", name="Menu").bounding_box()
        for across in (5, -10):
            phone.mouse.click(menu["x"] + across, menu["y"] + 20)
            expect(phone.locator("#menu")).to_be_visible()
        phone.clock.run_for(SETTLED_MS)
        phone.mouse.click(menu["x"] - 10, menu["y"] + 20)
        expect(phone.locator("#menu")).to_be_hidden()


def test_a_remote_controls_double_press_leaves_a_sheet_open(server):
    with launched() as chromium, Browser(chromium) as browser:
        tv, _url = host(browser, server)
        stop_clock(tv)
        tv.reload()
        tv.get_by_role("button", name="Menu").press("Enter")
        tv.clock.run_for(LONGEST_MS)
        tv.keyboard.press("Enter")
        expect(tv.locator("#menu")).to_be_visible()
