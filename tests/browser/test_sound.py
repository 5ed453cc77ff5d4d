"""The music, the effects and the narrator, as the room page and the one phone play them."""

import json

import pytest
from playwright.sync_api import expect

from rooms.contract.words import _
from rooms.rendering.regions import fragment
from rooms.screens.parts import ClockFace
from tests.browser.staging import (
    draw,
    heard,
    hears,
    late,
    listen,
    moment,
    place,
    prompt,
    reconnect,
    region,
    reload,
    start_moving,
    stops,
)
from tests.browser.table import Extra, flip, host, press
from tests.sound.places import find_places

PLACES = {each.name: each for each in find_places()}
# As in a browser that allows no sound until the page is tapped.
NEEDS_A_TAP = """{
    let tapped = false;
    addEventListener("click", () => (tapped = true), true);
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
        return tapped ? resume.call(this) : new Promise(() => {});
    };
    const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state");
    Object.defineProperty(AudioContext.prototype, "state", {
        get() { return tapped ? get.call(this) : "suspended"; },
    });
}"""
COVERED = """caption => {
    const a = caption.getBoundingClientRect();
    return [...document.querySelectorAll("button")].filter(button => {
        const b = button.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).length;
}"""


@pytest.fixture
def tv(browser, server):
    page, _url = host(browser, server)
    listen(page).locator("h1").click()
    hears(page, "parlour/music")
    return page


def url_of(tv):
    return tv.url.removesuffix("/tv")


def clock(left):
    return fragment("dials", (ClockFace(_("Time"), "ring", left, 30, running=left > 0),))


def wordings(name, key):
    return json.loads(PLACES[name].captions.read_text())[key]


def keys(tv):
    return [name.split("/")[-1].rpartition("-")[0] for name in heard(tv, "lines")]


def test_the_music_follows_the_place_the_prompt_and_the_clock(tv):
    draw(tv, place("fam"), prompt("Play"), clock(11))
    hears(tv, "fam/music")
    seconds = json.loads(PLACES["fam"].loop_lengths.read_text())["music"]
    loop = {"name": "fam/music", "from": 0.5, "loop": [0.5, 0.5 + seconds]}
    assert loop in tv.evaluate("sounds")
    stops(tv, "parlour/music")
    draw(tv, clock(10))
    hears(tv, "fam/tense")
    hears(tv, "parlour/tick")
    stops(tv, "fam/music")
    draw(tv, clock(0))
    hears(tv, "parlour/buzzer")
    hears(tv, "fam/music")
    draw(tv, prompt("Listen", music="silence"), clock(5))
    stops(tv, "fam/music")
    draw(tv, prompt("Sudden death", music="tense"), region("dials", ""))
    hears(tv, "fam/tense")
    assert heard(tv, "loops") == ["parlour/music", *["fam/music", "fam/tense"] * 2]


def test_an_arrival_sounds_once_and_not_again_on_a_reconnect_or_a_reload(tv):
    Extra(url_of(tv), "Ana")
    for name in ("arrive", "hang"):
        hears(tv, f"parlour/{name}")
    tv.evaluate("sounds.length = 0")
    for again in (reconnect, reload):
        again(tv)
        tv.locator("h1").click()
        draw(tv, moment("after", cue="drum", line="scores"))
        hears(tv, "parlour/drum")
        hears(tv, "parlour/voice/scores")
        assert (heard(tv, "effects"), keys(tv)) == (["parlour/drum"], ["scores"])


def test_lines_come_one_at_a_time_in_the_order_of_the_picture_with_the_music_ducked(tv):
    tv.emulate_media(reduced_motion="no-preference")
    stamp = region("board", late("stamp", 'data-sound="stamp" data-say="caught"'))
    votes = moment("votes", cue="suspense", line="votes-in")
    draw(tv, place("undercover"), prompt("Guess", cue="turn", line="last-guess"), stamp, votes)
    hears(tv, "undercover/voice/votes-in")
    hears(tv, "undercover/suspense")
    assert tv.evaluate("Boolean(ducked)")
    tv.evaluate("endLine()")
    expect(tv.locator("#narration")).to_be_hidden()
    assert (heard(tv, "effects"), tv.evaluate("ducked")) == (["undercover/suspense"], None)
    start_moving(tv, "stamp")
    hears(tv, "undercover/stamp")
    hears(tv, "undercover/voice/caught")
    assert keys(tv) == ["votes-in", "caught"]
    tv.evaluate("endLine()")
    hears(tv, "undercover/voice/last-guess")
    assert sum("/voice/" in name for name in tv.evaluate("playing()")) == 1


def test_the_narrator_welcomes_the_table_back_from_a_pause(tv):
    draw(tv, place("fam"), region("board", ""), prompt("Paused", line="paused"))
    hears(tv, "parlour/voice/paused")
    draw(tv, prompt("Ana’s turn", line="turn"))
    hears(tv, "parlour/voice/resumed")
    tv.evaluate("endLine()")
    hears(tv, "fam/voice/turn")


def test_a_line_is_dropped_once_its_screen_has_gone(tv):
    draw(tv, place("fam"), prompt("Gather", line="gather"), moment("yes", line="correct"))
    hears(tv, "fam/voice/correct")
    draw(tv, prompt("Ana’s turn", line="turn"))
    tv.evaluate("endLine()")
    hears(tv, "fam/voice/turn")
    draw(tv, prompt("Quiet"))
    stops(tv, "fam/voice/")
    expect(tv.locator("#narration")).to_be_hidden()
    assert keys(tv) == ["correct", "turn"]


def test_every_wording_is_said_and_captioned_before_any_comes_again(tv):
    texts, captions = wordings("fam", "turn"), []
    for turn in range(2 * len(texts)):
        draw(tv, place("fam"), prompt(f"Turn {turn}", line="turn"))
        hears(tv, "fam/voice/turn")
        captions.append(tv.locator("#narration").inner_text())
    assert captions == [texts[int(name[-1]) - 1] for name in heard(tv, "lines")]
    assert sorted(captions[: len(texts)]) == sorted(captions[len(texts) :]) == sorted(texts)
    assert captions[len(texts) - 1] != captions[len(texts)]


def test_with_reduced_motion_each_effect_of_a_scene_plays_once(tv):
    names = ["pin", "pin", "pin", "suspense", "stamp"]
    scene = "".join(late(f"e{n}", f'data-sound="{name}"') for n, name in enumerate(names))
    board = region("board", scene + late("verdict", 'data-say="caught"'))
    draw(tv, place("undercover"), board)
    for name in ("pin", "stamp", "voice/caught"):
        hears(tv, f"undercover/{name}")
    draw(tv, board, prompt("Next", cue="turn"))
    hears(tv, "undercover/turn")
    assert sorted(heard(tv, "effects")) == [f"undercover/{n}" for n in ("pin", "stamp", "turn")]


def test_the_lesson_is_spoken_card_by_card_with_captions_that_cover_no_control(tv):
    for name in ("Ana", "Ben", "Cleo", "Dad", "Eve", "Felix"):
        Extra(url_of(tv), name)
    press(tv, "Deal the", exact=False)
    caption = tv.locator("#narration")
    for number in (1, 2, 3, 4):
        expect(caption).to_have_text(wordings("fam", f"lesson-{number}")[0])
        reconnect(tv)
        marks = tv.locator(".lesson > li").evaluate_all("l => l.map(e => 'speaking' in e.dataset)")
        assert marks == [card == number for card in (1, 2, 3, 4)]
        assert caption.evaluate(COVERED) == 0
        box = caption.bounding_box()
        assert box["x"] + box["width"] / 2 == pytest.approx(640, abs=1)
        assert 540 < box["y"] + box["height"] <= 720
        tv.evaluate("endLine()")
    expect(caption).to_be_hidden()
    expect(tv.locator("[data-speaking]")).to_have_count(0)


def test_each_switch_silences_its_own_sound_and_is_remembered(tv):
    press(tv, "Menu")
    flip(tv, "Music")
    stops(tv, "parlour/music")
    flip(tv, "Effects")
    reload(tv).locator("h1").click()
    draw(tv, prompt("Scores", cue="drum", line="scores"))
    hears(tv, "parlour/voice/scores")
    press(tv, "Menu")
    flip(tv, "Voice")
    stops(tv, "parlour/voice/")
    assert heard(tv, "loops") + heard(tv, "effects") == []
    flip(tv, "Music")
    hears(tv, "parlour/music")


def switched_on(page):
    press(page, "Menu")
    expect(page.get_by_role("switch")).to_have_count(3)
    return page.get_by_role("switch", checked=True).all_text_contents()


def test_whoever_muted_an_earlier_release_stays_muted(tv):
    tv.evaluate("localStorage.setItem('muted', 'true')")
    assert switched_on(reload(tv)) == []
    expect(tv.locator("#sound-on")).to_be_hidden()


def test_one_phone_starts_with_only_its_effects(browser, server):
    phone = browser.open(server.url)
    press(phone, "Undercover on this phone")
    expect(phone.locator("#bar")).to_be_visible()
    assert switched_on(listen(phone)) == ["Effects"]
    draw(phone, prompt("Scores", cue="drum", line="scores"))
    hears(phone, "parlour/drum")
    assert phone.evaluate("playing()") == ["parlour/drum"]


def test_a_tv_that_needs_a_tap_offers_to_turn_the_sound_on_and_saves_nothing_up(browser, server):
    tv, _url = host(browser, server)
    tv.add_init_script(NEEDS_A_TAP)
    draw(listen(tv), prompt("Scores", cue="drum", line="scores"))
    press(tv, "Turn the sound on")
    hears(tv, "parlour/music")
    expect(tv.locator("#sound-on")).to_be_hidden()
    assert tv.evaluate("playing()") == ["parlour/music"]


def test_a_room_is_welcomed_once(tv):
    tv.evaluate("sessionStorage.clear()")
    draw(tv, prompt("Come in", line="welcome"))
    hears(tv, "parlour/voice/welcome")
    tv.evaluate("endLine()")
    draw(tv, prompt("Come in, all", line="welcome"), moment("after", line="scores"))
    hears(tv, "parlour/voice/scores")
    tv.evaluate("endLine()")
    draw(tv, moment("later", line="goodbye"))
    hears(tv, "parlour/voice/goodbye")
    assert keys(tv) == ["welcome", "scores", "goodbye"]
