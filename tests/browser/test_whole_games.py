"""Each game from the home page to its end, in Chromium against a real server."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.table import deal, got_it, headline, host, join, press, secret, settled
from tests.support.browser import TV
from tests.support.party import NAMES


def test_a_room_page_and_six_phones_play_fam(browser, server):
    tv, url = host(browser, server)
    phones = {name: join(browser.open(), url, name) for name in NAMES[:6]}
    ana, ben = phones["Ana"], phones["Ben"]
    headline(tv).to_have_text("6 in the room")
    deal(tv)
    press(ana, "Write my own")
    ana.get_by_label("Someone everybody").fill("Our postman")
    ana.keyboard.press("Enter")
    for phone in list(phones.values())[1:]:
        phone.get_by_role("radio").first.check()
        press(phone, "Lock in")
    identities = [secret(phone) for phone in phones.values()]
    press(tv, "Everyone’s here")

    reader, heard = phones[tv.locator("h1 .who").inner_text()], []
    press(reader, "Start reading")
    for number in range(12):
        expect(reader.locator(".progress")).to_have_text(f"{number % 6 + 1} of 6")
        heard.append(reader.locator(".aloud").inner_text())
        press(reader, "Next" if number < 11 else "Done")
    assert heard[:6] == heard[6:]
    assert sorted(heard[:6]) == sorted(identities)

    press(tv, "Ben", exact=False)
    press(ben, "Make guess")
    press(ben, "Ana", exact=False)
    press(ana, "Incorrect")
    expect(ben.locator(".moment.no")).to_contain_text("The turn goes to Ana.")
    for name in NAMES[1:6]:
        press(ana, "Make guess")
        press(ana, name, exact=False)
        press(phones[name], "Correct")
        if name != "Felix":
            expect(ana.locator(".moment.yes")).to_contain_text(f"{name} joins your Family.")
            press(tv, "Skip gather time")
    press(phones["Felix"], "Yes, end the game")
    for page in (tv, *phones.values()):
        headline(page).to_have_text("Ana’s Family wins!")
    assert sorted(tv.locator(".caption").all_inner_texts()) == sorted(identities)

    press(tv, "Scores")
    tv.get_by_role("link", name="Recaps").click()
    with tv.expect_download() as saved:
        tv.get_by_role("link", name="poster").click()
    assert "Our postman" in saved.value.path().read_text()


def test_a_room_page_and_four_phones_play_undercover(browser, server):
    tv, url = host(browser, server, "Undercover")
    phones = {name: join(browser.open(), url, name) for name in NAMES[:4]}
    deal(tv)
    cards = {name: secret(phone) for name, phone in phones.items()}
    spy = next(name for name, card in cards.items() if card == "Undercover")
    civilian = next(name for name in cards if name != spy)
    for phone in phones.values():
        got_it(phone)
    press(tv, "Time to vote")
    for name, phone in phones.items():
        press(phone, civilian if name == spy else spy, exact=False)
    headline(tv).to_have_text(f"{spy} has most votes")
    headline(tv).to_have_text(f"{spy} was Undercover!")
    phones[spy].get_by_label("Your guess").fill(f" The {cards[civilian].upper()}! ")
    press(phones[spy], "Guess")
    press(phones[spy], "That’s my guess")
    for page in (tv, *phones.values()):
        headline(page).to_have_text("The Undercovers win!")
    press(phones[civilian], "Exit")
    press(phones[civilian], "Yes, exit")
    headline(phones[civilian]).to_have_text("Come on in")
    press(tv, "Play again")
    headline(phones[spy]).to_have_text("Your secret")
    for label in ("Menu", "End this game", "End it"):
        press(tv, label)
    headline(tv).to_have_text("3 in the room")
    expect(tv.locator("#menu")).to_be_hidden()


def by_keyboard(page, name):
    """Tabs until the control called `name` has the focus, and presses Enter."""
    control = page.locator("button, summary, input").filter(has_text=name, visible=True).last
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"{name} can't be reached by keyboard")


def test_one_phone_passed_round_plays_undercover_by_keyboard_alone(browser, server):
    phone, cards = browser.open(server.url), {}
    by_keyboard(phone, "Undercover on this phone")
    headline(phone).to_have_text("Who’s playing?")
    phone.wait_for_load_state()  # Before its scripts have run, a form would reload the page.
    phone.locator("#board").get_by_label("Name").focus()
    for number, name in enumerate(NAMES[:3], start=1):
        phone.keyboard.type(f"{name}\n")
        headline(phone).to_contain_text(f"{number} player")
        expect(phone.locator("input:focus")).to_have_value("")
    by_keyboard(phone, "Deal the words")
    by_keyboard(phone, "Let’s play")
    for name in NAMES[:3]:
        headline(phone).to_have_text(f"Pass the phone to {name}")
        assert phone.locator(".secret").count() == 0
        by_keyboard(phone, f"I’m {name}")
        by_keyboard(phone, "Hold to peek")
        expect(phone.locator(".secret b")).to_be_visible()
        cards[secret(phone)] = name
        by_keyboard(phone, "Got it")
    by_keyboard(phone, "Time to vote")
    headline(phone).to_have_text("Point at your suspect!")
    for label in (cards["Undercover"], "Yes, out", f"I’m {cards['Undercover']}"):
        by_keyboard(phone, label)
    headline(phone).to_have_text("Caught! What’s the word?")
    phone.keyboard.press("Tab")
    phone.keyboard.type("No idea\n")
    by_keyboard(phone, "That’s my guess")
    headline(phone).to_have_text("The Civilians win!")

    phone.goto(server.url)
    press(phone, "Undercover on this phone")
    expect(phone.locator("#board .opens > button bdi")).to_have_text(NAMES[:3])


def test_one_person_plays_every_seat_at_the_practice_table(browser, server):
    page = browser.open(server.url, {**TV, "width": 1440})
    press(page, "Try it alone", exact=False)
    tv, *phones = (page.locator("iframe").nth(number).content_frame for number in range(7))
    press(tv, "Switch to Undercover")
    expect(tv.locator(".eyebrow")).to_contain_text("Undercover")
    deal(tv)
    spy = next(phone for phone in phones if secret(phone) == "Undercover")
    for phone in phones:
        got_it(phone)
    press(tv, "Time to vote")
    name = spy.locator("#bar bdi").inner_text()
    for before, phone in pairwise([None, *phones]):
        if before:  # The frames are one device, so a tap is stale until it follows the last one.
            headline(before).to_have_text("Your vote is in")
            expect(phone.locator("#step")).to_have_text(before.locator("#step").text_content())
        settled(phone).locator("#board form", has_text="" if phone is spy else name).first.click()
    press(tv, "Stop the clock")
    press(tv, f"{name} is out")
    press(tv, "Yes, out")
    press(tv, "Record a forfeit")
    press(tv, "No guess")
    for frame in (tv, *phones):
        headline(frame).to_have_text("The Civilians win!")
