"""The narrator in a language that has no recordings, with a made-up `speechSynthesis`."""

import json

import pytest
from django.conf import settings
from playwright.sync_api import expect

from rooms.views.sounds import sounds_of
from tests.browser.staging import draw, heard, hears, listen, moment, place, prompt
from tests.browser.table import host

# Its voices start at once, and end only when a test says so.
SYNTHESIS = """{
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => VOICES,
        speak(utterance) { spoken.push(utterance); utterance.onstart(); },
        cancel() { for (const utterance of spoken) utterance.cancelled = true; },
    } });
}"""
FAM = place("fam", "zh-hans")
ENGLISH = {"lang": "en-GB", "localService": True}
MANDARIN = {"lang": "zh_CN", "localService": True}
CANTONESE = {"lang": "zh-HK", "localService": True}
ONLINE = {"lang": "zh-CN", "localService": False}


@pytest.fixture
def chinese_tv(browser, server):
    def with_voices(*voices):
        page, _url = host(browser, server)
        cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": "zh-hans"}
        page.context.add_cookies([cookie | {"url": page.evaluate("location.origin")}])
        page.add_init_script(SYNTHESIS.replace("VOICES", json.dumps(voices)))
        listen(page).locator("h1").click()
        hears(page, "parlour/music")
        return page

    return with_voices


def wordings(key):
    return [each["text"] for each in sounds_of("fam", "zh-hans")["lines"][key]]


def says(tv, number):
    tv.wait_for_function("number => spoken.length === number", arg=number)
    return tv.evaluate("spoken[spoken.length - 1].text")


def test_a_local_voice_reads_each_line_in_turn_until_its_screen_has_gone(chinese_tv):
    tv = chinese_tv(ENGLISH, CANTONESE, ONLINE, MANDARIN)
    draw(tv, FAM, prompt("Gather", line="gather"), moment("yes", line="correct"))
    assert says(tv, 1) in wordings("correct")
    expect(tv.locator("#narration")).to_have_text(says(tv, 1))
    assert tv.evaluate("[spoken[0].voice, Boolean(ducked)]") == [MANDARIN, True]
    tv.evaluate("spoken[0].onend()")
    assert says(tv, 2) in wordings("gather")
    draw(tv, prompt("Quiet"))
    expect(tv.locator("#narration")).to_be_hidden()
    assert tv.evaluate("[spoken[1].cancelled, ducked]") == [True, None]
    assert heard(tv, "lines") == []


def test_a_voice_that_never_ends_is_cut_off(chinese_tv):
    tv = chinese_tv(MANDARIN)
    tv.clock.install()
    draw(tv, FAM, prompt("Gather", line="gather"))
    says(tv, 1)
    tv.clock.fast_forward(20_000)
    expect(tv.locator("#narration")).to_be_hidden()
    assert tv.evaluate("[spoken[0].cancelled, ducked]") == [True, None]


def test_with_no_local_voice_the_caption_shows_alone_for_a_while(chinese_tv):
    tv = chinese_tv(ENGLISH, CANTONESE, ONLINE)
    draw(tv, FAM, prompt("Gather", line="gather"))
    expect(tv.locator("#narration")).to_be_visible()
    assert tv.locator("#narration").text_content() in wordings("gather")
    assert not tv.evaluate("window.ducked")
    expect(tv.locator("#narration")).to_be_hidden(timeout=10_000)
    assert (tv.evaluate("spoken"), heard(tv, "lines")) == ([], [])
