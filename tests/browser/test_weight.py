"""What a phone with an empty cache downloads from the real server, in every language."""

import pytest
from django.conf import settings

from tests.browser.table import Extra, deal, host
from tests.support.party import NAMES

MOST_BYTES = 150_000
LANGUAGES = [code for code, _name in settings.LANGUAGES]
FONT_READERS = {
    "-arabic.": {"ar"},
    "-cyrillic.": {"ru"},
    "/bricolage-": set(LANGUAGES) - {"ar", "hi", "ja", "ru", "zh-hans"},
}
DOWNLOADS = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((each) => [each.name, each.encodedBodySize])"""


def first_loads(browser, where, url, cookies=()):
    """Returns each language's files and their sizes. The phones wait for quiet side by side."""
    phones = {language: browser.open(locale=language) for language in LANGUAGES}
    for page in phones.values():
        page.context.add_cookies(
            [{"name": k, "value": v, "url": url} for k, v in dict(cookies).items()]
        )
        page.goto(url)
    loads = {}
    for language, page in phones.items():
        page.wait_for_load_state("networkidle", timeout=90_000)
        page.evaluate("document.fonts.ready")
        assert page.evaluate("document.documentElement.lang") == language
        loads[where, language] = dict(page.evaluate(DOWNLOADS))
        page.context.close()
    return loads


@pytest.mark.parametrize(("game", "other"), [("FAM", "undercover"), ("Undercover", "fam")])
def test_a_phones_first_load_is_light_wherever_it_comes_in(browser, server, game, other):
    tv, url = host(browser, server, game)
    ana, *_ = [Extra(url, name) for name in NAMES[:6]]
    loads = first_loads(browser, "home", server.url) if game == "FAM" else {}
    loads |= first_loads(browser, "join", url)
    loads |= first_loads(browser, "lobby", url, ana.client.cookies)
    deal(tv)
    tv.get_by_text("of 6").first.wait_for()
    loads |= first_loads(browser, "game", url, ana.client.cookies)

    weights = {where: sum(sizes.values()) for where, sizes in loads.items()}
    heaviest = max(weights, key=weights.get)
    assert weights[heaviest] <= MOST_BYTES, (heaviest, loads[heaviest])
    assert any(f"/static/{game.lower()}/" in name for name in loads["game", "en"])
    for (_where, language), sizes in loads.items():
        for name, size in sizes.items():
            assert name.startswith(server.url)
            assert size > 0
            assert "/audio/" not in name
            assert f"/static/{other}/" not in name or "/art/box." in name
            assert all(
                language in readers for font, readers in FONT_READERS.items() if font in name
            )
