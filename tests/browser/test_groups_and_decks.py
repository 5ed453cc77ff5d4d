"""Chipping in, a group's secret link and a deck's link, in a real browser."""

from playwright.sync_api import expect

from tests.browser.table import Extra, headline, host, join, press, settled


def copied(page):
    page.context.grant_permissions(["clipboard-read"])
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_phone_chips_in_twice_while_others_join_and_chip_in(browser, server):
    tv, url = host(browser, server, "Undercover")
    ana = join(browser.open(), url, "Ana")
    press(tv, "Set-up", exact=False)
    settled(tv).get_by_label("Everyone chips in").check()
    press(tv, "Save")
    word, decoy = ana.get_by_label("A word"), ana.get_by_label("Another that is a bit like it")

    word.fill("Gravy")
    decoy.press_sequentially("Cus")
    Extra(url, "Ben").taps("chip_in", first="Thumb", second="Big toe")
    expect(ana.locator("main")).to_contain_text("Chipped in so far: 1.")
    ana.keyboard.type("tard")
    expect(word).to_have_value("Gravy")
    expect(decoy).to_have_value("Custard")
    press(ana, "Chip in")
    expect(ana.get_by_role("button", name="Yours so far: 1")).to_be_visible()
    expect(word).to_have_value("")
    expect(decoy).to_have_value("")

    word.fill("Moon")
    decoy.fill("Moon")
    press(ana, "Chip in")
    expect(ana.locator("#notice")).to_contain_text("same")
    expect(word).to_have_value("Moon")
    decoy.fill("Cheese")
    decoy.press("Enter")
    expect(ana.get_by_role("button", name="Yours so far: 2")).to_be_visible()
    expect(word).to_have_value("")
    expect(decoy).to_have_value("")

    expect(tv.locator("main")).to_contain_text("Chipped in so far: 3.")
    assert "Gravy" not in tv.content()
    assert "Thumb" not in ana.content()
    press(ana, "Yours so far: 2")
    expect(ana.locator(".sheet:visible form")).to_have_text(["Gravy / Custard", "Moon / Cheese"])


def test_the_secret_link_makes_a_second_device_a_host_and_is_in_no_request_line(browser, server):
    tv, url = host(browser, server)
    Extra(url, "Ana")
    press(tv, "Menu")
    press(tv, "Keep this group")
    tv.get_by_label("The group’s name").fill("Friday night")
    press(tv, "Keep it")
    expect(tv.locator("a", has_text="The group’s page").first).to_be_attached()
    tv.goto(server.url)
    tv.get_by_role("link", name="Friday night").click()
    tv.get_by_role("link", name="Share, download or delete").click()
    press(tv, "Make a secret link")
    address, secret = copied(tv).split("#")
    assert address.endswith("/groups/unlock")

    phone, sent = browser.open(), []
    phone.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    phone.goto(f"{server.url}/groups/unlock#{secret}")
    expect(phone).to_have_url(f"{server.url}/groups/unlock")
    expect(phone.get_by_label("Paste the whole secret link")).to_be_hidden()
    press(phone, "Host it here")
    headline(phone).to_have_text("Friday night")
    press(phone, "Play again")
    expect(phone.locator("#bar")).to_be_attached()
    assert sent
    assert not [each for each in sent if secret in each]


def test_a_deck_typed_on_a_phone_is_shared_with_the_copy_button(browser, server):
    phone = browser.open(f"{server.url}/decks/new")
    phone.get_by_label("The deck’s name").fill("In-jokes")
    phone.get_by_label("Type or paste the list").fill("Gravy / Custard\nThumb / Big toe\nMoon")
    press(phone, "Save the deck")
    phone.locator(".mend input").last.fill("Cheese")
    press(phone, "Save the deck")
    headline(phone).to_have_text("In-jokes")

    friend = browser.open(f"{server.url}/decks/{copied(phone).split('/decks/')[1]}")
    expect(friend.get_by_text("Cheese")).to_be_hidden()
    press(friend, "Take a copy")
    expect(friend.get_by_text("Cheese", exact=True)).to_be_visible()
    assert friend.url != phone.url
