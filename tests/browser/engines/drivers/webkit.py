"""Drives WebKitGTK's MiniBrowser through Selenium. It is Safari's engine, without iOS."""

import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command

from tests.browser.engines.drivers import PATIENCE_SECONDS, PageGone
from tests.browser.engines.drivers.actions import Actions
from tests.browser.engines.drivers.programs import running
from tests.support.server import free_port, is_listening, need

_NO_RETRIES = {"init_args_for_pool_manager": {"retries": False}}
_LIGHT = {"NO_AT_BRIDGE": "1"}
# The toolbar would otherwise keep the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


@contextmanager
def launched(folder):
    yield partial(
        Window, need("WebKitWebDriver", "webkit2gtk-driver"), need("Xvfb", "xvfb"), folder
    )


class Window(Actions):
    """A whole browser on a display of its own, since a browser has one set of cookies."""

    holds = "mouse"  # WebKitGTK's driver has no touch.

    def __init__(self, driver, xvfb, folder):
        home, port = Path(tempfile.mkdtemp(dir=folder)), free_port()
        (home / ".config/gtk-3.0").mkdir(parents=True)
        (home / ".config/gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
        with ExitStack() as programs:
            screen = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
            display = programs.enter_context(running(screen, home)).says(r"(?m)^(\d+)\n")
            env = {"DISPLAY": f":{display}", "XDG_CACHE_HOME": str(folder), **_LIGHT}
            command = [driver, "--host=127.0.0.1", f"--port={port}"]
            program = programs.enter_context(running(command, home, **env))
            program.until(lambda: is_listening(port), "WebKitWebDriver")
            self._driver = _session(f"http://127.0.0.1:{port}")
            self.close = programs.pop_all().close

    def visit(self, url):
        self._driver.get(url)

    def back(self):
        # This waits for the page. A script sent to a page as it is cached may never be answered.
        self._driver.back()

    def run(self, expression):
        try:
            return self._driver.execute_script(f"return {expression}")
        except WebDriverException as error:
            raise PageGone from error

    def resize(self, width, height):
        toolbar = self._driver.execute_script("return outerHeight - innerHeight")
        self._size = width, height + toolbar
        self.show()

    def perform(self, source):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def hide(self):
        self._driver.minimize_window()

    def show(self):
        self._driver.set_window_size(*self._size)

    def errors(self):
        return []  # Its driver gives no access to the console.

    def picture(self):
        return self._driver.get_screenshot_as_png()


def _session(url):
    direct = Proxy({"proxyType": ProxyType.DIRECT})
    config = ClientConfig(
        url, proxy=direct, timeout=PATIENCE_SECONDS, init_args_for_pool_manager=_NO_RETRIES
    )
    options = webdriver.WebKitGTKOptions()
    return webdriver.Remote(url, options=options, client_config=config)
