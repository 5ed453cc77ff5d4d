"""A table on a call, and a watcher, in a real browser."""

from playwright.sync_api import expect

from tests.browser.staging import LISTEN, hears, stops
from tests.browser.table import Extra, deal, flip, headline, host, join, press, settled
from tests.support.browser import TV


def test_on_a_call_a_phone_holds_the_stage_with_its_sound(browser, server):
    phone = browser.open(server.url)
    phone.add_init_script(LISTEN)
    settled(phone).get_by_text("Call", exact=True).click()
    press(phone, "Host a game")
    phone.get_by_label("Your name").fill("Ana")
    press(phone, "Join")
    expect(phone.frame_locator("#stage iframe").locator("h1")).to_have_text("1 in the room")
    stage = phone.frames[1]

    phone.context.grant_permissions(["clipboard-read"])
    press(phone, "Copy")
    link = phone.evaluate("navigator.clipboard.readText()")
    assert link.endswith(phone.url[-6:])
    hears(stage, "parlour/music")
    assert phone.evaluate("sounds") == []

    Extra(phone.url, "Ben")
    expect(stage.locator("h1")).to_have_text("2 in the room")
    box = phone.locator("#stage iframe").bounding_box()
    assert round(box["width"]) == phone.viewport_size["width"]

    press(phone, "Menu")
    flip(phone, "Music")
    stops(stage, "parlour/music")
    press(phone, "Switches")
    settled(phone).get_by_role("switch", name="Playing apart").click()
    expect(phone.locator("iframe")).to_have_count(0)
    expect(phone.locator("#sound")).to_have_attribute("hidden", "")


def test_on_a_laptop_the_stage_is_beside_the_controls(browser, server):
    laptop = browser.open(server.url, TV)
    settled(laptop).get_by_text("Call", exact=True).click()
    press(laptop, "Host a game")
    join(laptop, laptop.url, "Ana")
    expect(laptop.frame_locator("#stage iframe").locator("h1")).to_be_visible()
    stage, own = (laptop.locator(each).bounding_box() for each in ("#stage", "main"))
    assert stage["x"] + stage["width"] <= own["x"]
    assert stage["width"] > own["width"]


def test_a_watcher_picks_and_then_takes_a_seat(browser, server):
    tv, url = host(browser, server, "Undercover")
    for name in ("Ana", "Ben", "Cleo"):
        Extra(url, name)
    watcher = browser.open(f"{url}/watch")
    headline(watcher).to_have_text("3 in the room")
    deal(tv)
    press(tv, "Start anyway")
    if tv.locator(".sheet:visible").count():
        settled(tv).locator(".sheet:visible .main").click()
    settled(watcher).locator("#taps .main").click()
    settled(watcher).locator(".sheet:visible").get_by_role("button", name="Ben").click()
    expect(watcher.get_by_role("button", name="Your pick: Ben")).to_be_visible()
    expect(tv.locator("#watchers")).to_contain_text("1")

    press(watcher, "Ask for a seat")
    press(tv, "Menu")
    press(tv, "Let a watcher in", exact=False)
    settled(watcher).get_by_role("link", name="Take my seat").click()
    join(watcher, watcher.url, "Dad")
