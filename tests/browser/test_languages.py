"""Choosing a language, which is each device's own."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from rooms.rendering.html import translate
from tests.browser.table import Extra, deal, headline, host, join, look, press, secret
from tests.support.party import NAMES


def test_a_phone_changes_language_in_mid_game_and_the_tv_stays_english(browser, server):
    tv, url = host(browser, server, "Undercover")
    phone = join(browser.open(), url, "Ana")
    for name in NAMES[1:4]:
        Extra(url, name)
    deal(tv)
    expect(tv.get_by_text("0 of 4").first).to_be_visible()
    word, on_tv = secret(phone), tv.locator("h1").text_content()

    press(phone, "Menu")
    press(phone, "Language")
    press(phone, "العربية")
    expect(phone.locator("html")).to_have_attribute("dir", "rtl")
    expect(phone.locator("#bar")).to_contain_text("Ana")
    assert secret(phone) in (word, translate("ar", word))

    look(phone, translate("ar", "Hold to peek"))
    press(phone, translate("ar", "Got it"))
    expect(tv.get_by_text("1 of 4").first).to_be_visible()
    headline(tv).to_have_text(on_tv)
    press(tv, "Start anyway")
    press(tv, "Start")
    expect(phone.locator("#board .format")).to_contain_text(translate("ar", "Clue Word"))
    expect(tv.locator("#prompt .format")).to_contain_text("Clue Word")


def test_the_join_screen_offers_languages_without_its_menu(browser, server):
    _tv, url = host(browser, server)
    phone = browser.open(url)
    press(phone, "Language")
    press(phone, "Deutsch")
    expect(phone.get_by_label(translate("de", "Your name"))).to_be_visible()
    assert phone.url == url


@pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES])
def test_the_globe_and_host_are_on_a_phones_first_screen(browser, server, language):
    phone = browser.open(server.url, locale=language)
    phone.evaluate("document.fonts.ready")
    for label in ("Language", "Host a game"):
        button = phone.get_by_role("button", name=translate(language, label), exact=True)
        expect(button).to_be_in_viewport(ratio=1, timeout=2000)
