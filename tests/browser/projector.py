"""Showing a scene in Chromium, and finding fault with it."""

from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from django.contrib.staticfiles import finders
from selectolax.lexbor import LexborHTMLParser

from config.middleware import ContentSecurityPolicy
from tests.support.pages import without_csrf

AXE, LAYOUT = (
    Path(__file__).with_name(name).read_text().rstrip(";\n") for name in ("axe.js", "layout.js")
)
NO_WATCHDOG = """const real = setTimeout;
    window.setTimeout = (work, ms, ...rest) => (ms > 999 ? 0 : real(work, ms, ...rest));
    window.setInterval = () => 0;"""
MUTED = "if (location.host) localStorage.setItem('muted', true)"
TIDY = """() => {
    document.querySelectorAll(':popover-open').forEach(sheet => sheet.hidePopover());
    document.querySelectorAll('details').forEach(card => card.open = false);
    document.getElementById('offline').hidden = true;
    document.activeElement.blur();
    scrollTo(0, 0);
}"""
SETTLE = """async ([width, text]) => {
    document.documentElement.style.fontSize = text;
    do await new Promise(requestAnimationFrame); while (innerWidth !== width);
}"""


def split(html):
    dom = LexborHTMLParser(html)
    regions = dom.css("[hx-swap-oob]")
    text = "".join(region.html for region in regions)
    for node in (*regions, *dom.css("noscript")):
        node.decompose()
    return " ".join(without_csrf(dom.html).split()), text


class Projector:
    """Serves a scene as the views drew it, so that no clock moves while it is examined."""

    def __init__(self, browser, *, patient=True, **options):
        self.page, self.frame = browser.open(patient=patient, **options), None
        self.patient = patient
        self.page.route("**/*", self.answer)
        self.page.route_web_socket("**/live*", lambda socket: None)
        self.page.add_init_script(NO_WATCHDOG)
        self.page.add_init_script(MUTED)

    def answer(self, route):
        url = urlsplit(route.request.url)
        if self.patient and url.path.endswith("/tap_guard.js"):  # It would hold up every scene.
            return route.fulfill(body="", content_type="text/javascript")
        if url.path.startswith("/static/"):
            return route.fulfill(path=finders.find(url.path.removeprefix("/static/")))
        html = self.scene.frames.get(f"{url.path}?{url.query}".rstrip("?"), self.scene.html)
        headers = {"Content-Security-Policy": ContentSecurityPolicy.POLICY}
        return route.fulfill(body=html, content_type="text/html; charset=utf-8", headers=headers)

    def show(self, scene):
        """Like a real page, it is loaded once and then morphed from scene to scene."""
        self.scene, page = scene, self.page
        frame, regions = split(scene.html)
        if frame == self.frame and regions and not scene.frames:
            page.evaluate(TIDY)
            self.send(f'{regions}<div id="moment" hx-swap-oob="outerMorph"></div>')
        else:
            page.goto("http://localhost/scene")
            page.evaluate(AXE_SCRIPT)
            page.evaluate("document.fonts.ready")
        self.frame = frame
        for label in scene.press:
            fold = page.locator(".fold:not([open]) > summary:visible", has_text=label)
            page.get_by_role("button", name=label).or_(fold).last.click()
        if scene.hold:
            page.locator("summary").press("Enter")
        if scene.offline:
            page.evaluate("document.getElementById('offline').hidden = false")
        if scene.moment:
            self.send(scene.moment)
            page.locator(".moment").evaluate("e => e.getAnimations().forEach(a => a.cancel())")

    def send(self, text):
        self.page.evaluate("async (text) => (await import('/static/js/live.js')).draw(text)", text)

    def resize(self, width, height, text=""):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(SETTLE, [width, text])

    def violations(self):
        return self.page.evaluate(AXE)

    def misfits(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")  # shrink.js waits for a frame.
        return self.page.evaluate(LAYOUT, self.scene.on_tv)
