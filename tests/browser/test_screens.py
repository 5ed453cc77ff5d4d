"""Every screen at every size. `make screens` runs these, and keeps the pictures."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.contrib.staticfiles import finders
from selectolax.lexbor import LexborHTMLParser

from config.policy import ContentSecurityPolicy
from games.decks.loader import load as load_shipped
from tests.browser import scenes
from tests.support.browser import Browser, launched

TV_SIZES = {"1920": (1920, 1080), "1280": (1280, 720), "1024": (1024, 768)}
PHONE_SIZES = {"390": (390, 844), "320": (320, 568), "landscape": (844, 390), "200%": (390, 844)}
LAYOUT = (Path(__file__).parent / "layout.js").read_text().rstrip(";\n")
AXE = """async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const result = await axe.run({runOnly, iframes: false, resultTypes: ['violations']});
    return result.violations.map(each => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`);
}"""
NO_WATCHDOG = """const real = setTimeout;
    window.setTimeout = (work, ms, ...rest) => (ms > 999 ? 0 : real(work, ms, ...rest));
    window.setInterval = () => 0;"""
TIDY = """() => {
    document.querySelectorAll(':popover-open').forEach(sheet => sheet.hidePopover());
    document.querySelectorAll('details').forEach(card => card.open = false);
    document.getElementById('offline').hidden = true;
    document.documentElement.style.fontSize = '';
    document.activeElement.blur();
    scrollTo(0, 0);
}"""
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def split(html):
    dom = LexborHTMLParser(html)
    regions = dom.css("[hx-swap-oob]")
    text = "".join(region.html for region in regions)
    for node in (*regions, *dom.css("noscript")):
        node.decompose()
    return " ".join(dom.html.split()), text


class Projector:
    """Serves a scene as the views drew it, so that no clock moves while it is examined."""

    def __init__(self, browser):
        self.page, self.frame = browser.open(), None
        self.page.route("**/*", self.answer)
        self.page.route_web_socket("**/live*", lambda socket: None)
        self.page.add_init_script(NO_WATCHDOG)

    def answer(self, route):
        url = urlsplit(route.request.url)
        if url.path.startswith("/static/"):
            return route.fulfill(path=finders.find(url.path.removeprefix("/static/")))
        html = self.scene.frames.get(f"{url.path}?{url.query}".rstrip("?"), self.scene.html)
        headers = {"Content-Security-Policy": ContentSecurityPolicy.POLICY}
        return route.fulfill(body=html, content_type="text/html; charset=utf-8", headers=headers)

    def show(self, scene, size):
        """Like a real page, it is loaded once and then morphed from scene to scene."""
        self.scene, page = scene, self.page
        self.resize(size)
        frame, regions = split(scene.html)
        if frame == self.frame and regions:
            page.evaluate(TIDY)
            self.send(f'{regions}<div id="moment" hx-swap-oob="outerMorph"></div>')
        else:
            page.goto("http://localhost/scene")
            page.evaluate(AXE_SCRIPT)
            page.evaluate("document.fonts.ready")
        self.frame = frame
        for label in scene.press:
            page.get_by_role("button", name=label).last.click()
        if scene.hold:
            page.locator("summary").press("Enter")
        if scene.offline:
            page.evaluate("document.getElementById('offline').hidden = false")
        if scene.moment:
            self.send(scene.moment)
            page.locator(".moment").evaluate("e => e.getAnimations().forEach(a => a.cancel())")

    def send(self, text):
        self.page.evaluate("async (text) => (await import('/static/js/live.js')).draw(text)", text)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(TWO_FRAMES)


@pytest.mark.parametrize("story", scenes.STORIES, ids=lambda story: story.__name__)
def test_every_screen_fits_and_is_accessible(story, db, still_world, settings, pytestconfig):
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    load_shipped()
    story(album := scenes.Album())
    folder, faults = pytestconfig.getoption("screens"), []
    with launched() as chromium, Browser(chromium) as browser:
        projector = Projector(browser)
        page = projector.page
        for scene in sorted(album, key=lambda scene: scene.on_tv):
            sizes = TV_SIZES if scene.on_tv else PHONE_SIZES
            if 'id="bar"' not in scene.html:
                sizes = {"1280": TV_SIZES["1280"]} | sizes
            projector.show(scene, next(iter(sizes.values())))
            faults += [f"{scene.name}: {fault}" for fault in page.evaluate(AXE)]
            for label, size in sizes.items():
                if label == "200%":
                    page.evaluate("document.documentElement.style.fontSize = '200%'")
                projector.resize(size)
                faults += [
                    f"{scene.name} at {label}: {f}" for f in page.evaluate(LAYOUT, scene.on_tv)
                ]
                if folder:
                    page.screenshot(path=Path(folder) / f"{scene.name}-{label.rstrip('%')}.png")
    assert not faults, "\n".join(faults)
