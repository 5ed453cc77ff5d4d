"""A room's watchers, in a process of their own that runs only when its core is otherwise idle.

Each line on standard input makes them come, or go again, and is answered by a line of JSON.
"""

import asyncio
import json
import random
import re
import sys
import time
from html import unescape
from urllib.parse import urlencode

import httpx

from tests.bench.fam_room import HIDDEN, NOTICE, headline
from tests.bench.wire import Wire

PICK_WITHIN = 1
_TAPS = '<div id="taps"'
_PICK = 'name="do" value="pick"'
_ARRIVING_TOGETHER = 4
_PATIENCE = 30


class Watcher:
    """One visit. It notes when each headline came, and how each of its picks was answered."""

    def __init__(self):
        self.wire, self.drawn = Wire(self._heard), asyncio.Event()
        self.headlines, self.answers, self.waiting = [], [], []
        self._taps, self._poll, self._next_pick = "", None, None

    def stop_picking(self):
        if self._next_pick:
            self._next_pick.cancel()

    def _heard(self, wire, text):
        wire.beat()
        self.drawn.set()
        if text.startswith(NOTICE):
            notice = unescape(re.sub("<.*?>", "", text))
            self.answers.append((time.monotonic() - self.waiting.pop(0), notice))
            return
        if shown := headline(text):
            self.headlines.append((time.monotonic(), shown))
        if (start := text.find(_TAPS)) >= 0:
            self._taps = text[start:]
            self._notice_poll()

    def _notice_poll(self):
        first = next(iter(self._ballots()), "")
        fields = dict(HIDDEN.findall(first))
        poll = (fields["deal"], fields["poll"]) if first else None
        if poll != self._poll:
            self._poll = poll
            self.stop_picking()
            if poll:
                wait = random.uniform(0, PICK_WITHIN)
                self._next_pick = asyncio.get_running_loop().call_later(wait, self._pick)

    def _ballots(self):
        return [form for form in self._taps.split("</form>") if _PICK in form]

    def _pick(self):
        self.waiting.append(time.monotonic())
        self.wire.send(urlencode(HIDDEN.findall(random.choice(self._ballots()))))


async def main(port, code, count):
    path, orders = f"/{code}/watch", asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        cookies = [_load_page(http, path) for _ in range(count)]
    while await orders.readline():
        watchers = [Watcher() for _ in cookies]
        waiting = zip(watchers, cookies, strict=True)
        await asyncio.gather(*(_arrive(waiting, port, path) for _ in range(_ARRIVING_TOGETHER)))
        print("null", flush=True)
        await orders.readline()
        print(json.dumps(await _leave(watchers)), flush=True)


def _load_page(http, path):
    """Returns the cookies that a new browser is given."""
    http.cookies.clear()
    http.get(path, timeout=_PATIENCE).raise_for_status()
    return "; ".join(f"{name}={value}" for name, value in http.cookies.items())


async def _arrive(waiting, port, path):
    for watcher, cookies in waiting:
        await watcher.wire.open(port, f"{path}/live", cookies)
        await asyncio.wait_for(watcher.drawn.wait(), _PATIENCE)


async def _leave(watchers):
    """Waits until all have the same screen and their answers, and returns their notes."""
    give_up_at = time.monotonic() + _PATIENCE
    while time.monotonic() < give_up_at:
        await asyncio.sleep(PICK_WITHIN)
        screens = {watcher.headlines[-1][1] for watcher in watchers}
        if len(screens) == 1 and not any(watcher.waiting for watcher in watchers):
            break
    notes = {
        "headlines": [watcher.headlines for watcher in watchers],
        "answers": [answer for watcher in watchers for answer in watcher.answers],
        "unanswered": sum(len(watcher.waiting) for watcher in watchers),
        "dropped": sum(watcher.wire.lost for watcher in watchers),
    }
    for watcher in watchers:
        watcher.stop_picking()
        watcher.wire.close()
    return notes


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
