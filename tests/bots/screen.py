"""What one device shows: the regions it was last sent."""

import asyncio
import re

from tests.support.pages import Page

_REGION = re.compile(r'<div id="([\w-]+)" hx-swap-oob')
_READ = ("prompt", "board", "taps", "tools")


def regions(message):
    starts = list(_REGION.finditer(message))
    ends = [start.start() for start in starts[1:]] + [len(message)]
    return {
        start[1]: message[start.start() : end] for start, end in zip(starts, ends, strict=False)
    }


class Screen:
    def __init__(self):
        self.changed = asyncio.Event()
        self._regions = dict.fromkeys(_READ, "")
        self._page = None

    def draw(self, message):
        for name, html in regions(message).items():
            if name in _READ:
                self._regions[name], self._page = html, None
                self.changed.set()

    @property
    def page(self):
        self._page = self._page or Page("".join(self._regions.values()))
        return self._page
