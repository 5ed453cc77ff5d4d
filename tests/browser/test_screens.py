"""Every screen at every size. `make screens` runs these, and keeps the pictures.

For pictures in any language: `pytest tests/browser -k other_languages --language fr --screens DIR`.
"""

import re
from html import unescape
from pathlib import Path

import pytest
import regex
from django.utils import translation

from games.decks.seeding.loader import load as load_shipped
from rooms.state import time_and_chance
from tests.browser import scenes
from tests.browser.film import save_animation, save_strip
from tests.browser.projector import Projector
from tests.browser.scenes import languages
from tests.support.browser import Browser, launched

TV_SIZES = {"1920": (1920, 1080), "1280": (1280, 720), "1024": (1024, 768)}
PHONE_SIZES = {"390": (390, 844), "320": (320, 568), "landscape": (844, 390)}
PHONE_SIZES |= {"200": (390, 844, "200%")}
HARD_LANGUAGES = ["de", "ar", "ja"]  # Long words, right to left, and no spaces.
NOT_IN_TRANSLATION = ("1920", "landscape", "200")
ANIMATED_IN_THE_README = "undercover-votes-tv-1280"
SYSTEM_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\N{VARIATION SELECTOR-16}")
NOTCHES = {"landscape": {"top": 20, "right": 47, "bottom": 21, "left": 47}}


def sizes_for(scene):
    if scene.on_tv:
        return TV_SIZES
    if scene.on_laptop or not scene.is_live:
        return {"1280": TV_SIZES["1280"]} | PHONE_SIZES
    return PHONE_SIZES


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        metafunc.parametrize("language", metafunc.config.getoption("language") or HARD_LANGUAGES)


@pytest.fixture
def album(db, fixed_time_and_chance, settings):
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    load_shipped()
    time_and_chance.rng.seed(1)
    return scenes.Album()


@pytest.mark.parametrize("story", scenes.STORIES)
def test_every_screen_fits_and_is_accessible(story, album, pytestconfig):
    faults = []
    scenes.STORIES[story](album)
    assert album, f"{story} showed no screen"
    # The README's pictures come from these scenes.
    assert all(("unreachable" in scene.html) == ("unreachable" in scene.name) for scene in album)
    for scene in album:
        # Players may type emoji, and a game with no place of its own may draw them.
        ours = re.sub(r"<(bdi|option).*?</\1>", "", unescape(scene.html + scene.moment))
        if "High Card" not in ours:
            faults += [f"{scene.name}: draws {emoji}" for emoji in set(SYSTEM_EMOJI.findall(ours))]
    faults += examine(album, pytestconfig)
    assert not faults, "\n".join(faults)


def test_the_hardest_screens_fit_in_other_languages(language, album, settings, pytestconfig):
    settings.LANGUAGE_CODE = language
    with translation.override(language):
        languages.tour(album)
    assert all(f'<html lang="{language}"' in scene.html for scene in album)
    for scene in album:
        scene.name, scene.film = f"{language}-{scene.name}", False
    faults = examine(album, pytestconfig, skip=NOT_IN_TRANSLATION, audit=False)
    assert not faults, "\n".join(faults)


def examine(album, pytestconfig, *, skip=(), audit=True):
    """Returns the faults of each scene at each of its sizes. An audit adds axe's."""
    folder, faults = pytestconfig.getoption("screens"), []
    only = re.compile(pytestconfig.getoption("only"))
    with launched() as chromium, Browser(chromium) as browser:
        projector = Projector(browser)
        devtools = projector.page.context.new_cdp_session(projector.page)
        for scene in sorted(album, key=lambda scene: (scene.on_tv, scene.is_live)):
            sizes = [
                (label, size)
                for label, size in sizes_for(scene).items()
                if label not in skip and only.search(f"{scene.name}-{label}")
            ]
            for number, (label, size) in enumerate(sizes):
                insets = NOTCHES.get(label, {})
                devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
                projector.resize(*size)
                if number == 0:
                    projector.show(scene)
                if number == 0 and audit:
                    faults += [f"{scene.name}: {fault}" for fault in projector.violations()]
                faults += [f"{scene.name} at {label}: {fault}" for fault in projector.misfits()]
                if folder:
                    projector.page.screenshot(path=Path(folder) / f"{scene.name}-{label}.png")
                if folder and scene.film and label in ("1280", "390"):
                    save_strip(projector.page, Path(folder) / f"{scene.name}-{label}-film.png")
                if folder and f"{scene.name}-{label}" == ANIMATED_IN_THE_README:
                    save_animation(projector.page, Path(folder) / f"{scene.name}-{label}.webp")
    return faults
