"""Real Chromium, with every console error counted as a failure."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.server import need

TV = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Browser:
    def __init__(self, chromium):
        self.chromium, self.errors, self.expected = chromium, [], ()

    def expect_errors(self, *kinds):
        self.expected = kinds

    def open(self, url=None, size=PHONE, **options):
        """A page on a device of its own."""
        options.setdefault("reduced_motion", "reduce")
        page = self.chromium.new_context(viewport=size, **options).new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if url:
            page.goto(url)
        return page


@contextmanager
def chromium():
    """Playwright keeps an event loop running in this thread, so leave the database alone inside."""
    path = need("chromium")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = Browser(playwright.chromium.launch(executable_path=path, args=QUIET))
        yield browser
        browser.chromium.close()
    errors = [e for e in browser.errors if not any(kind in e for kind in browser.expected)]
    assert not errors, errors
