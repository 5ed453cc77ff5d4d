"""A real game of FAM. Forms are found by searching text: parsing HTML would slow the load.

The timed moves are those of play itself (asking, answering, ending gather time), each of which
changes every screen. Dealing, choosing and reading happen between them, untimed.
"""

import re
import time
from random import Random
from urllib.parse import urlencode

from tests.bench.room import Failed, Room
from tests.bots.screen import regions

HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')
_BEFORE_PLAY = ("resume", "deal", "everyone_here", "lock_in", "read_next", "start_with")
NOTICE, _DIALS, _PROMPT = '<div id="notice"', '<div id="dials"', '<div id="prompt"'
_RIGHT_GUESSES = 0.35
_ANSWERS = {"True": "right answer", "False": "wrong answer"}


def headline(message):
    """Returns the markup of the headline in a message, or "" if it has none."""
    start = message.find("<h1", prompt) if (prompt := message.find(_PROMPT)) >= 0 else -1
    return message[start : message.index("</h1>", start)] if start >= 0 else ""


class FamRoom(Room):
    def __init__(self, port, code, cookies):
        """`cookies` has a header for each screen, the room page's first."""
        super().__init__(port, len(cookies))
        self.code, self.cookies = code, cookies
        self.playing, self.last_move, self.tick_size = False, "", 0
        self._regions, self._unread = {wire: {} for wire in self.wires}, []
        self._notice, self.rng = None, Random(code)
        self.prompts = None  # Set it to a list, to have the room page's noted there.

    @property
    def _screens(self):
        """Returns each screen's regions. They are parsed only now, to delay no timed move."""
        for wire, text in self._unread:
            self._regions[wire] |= regions(text)
        self._unread.clear()
        return self._regions

    def address(self, screen):
        return f"/{self.code}/live" if screen else f"/{self.code}/tv/live", self.cookies[screen]

    async def ready(self):
        while not self.playing:
            await self._until(lambda: self._clocks_run() or self._chore(), "something to tap")
            self.playing = self._clocks_run()
            if not self.playing:
                wire, forms = self._chore()
                await self._tap(wire, forms[0] | {"row": 0})

    async def move(self):
        wire, form = self._next_move()
        self.last_move, self._notice = _ANSWERS.get(form.get("correct"), form["do"]), None
        seconds = await self._timed(wire.send, urlencode(form))
        if refusal := await self._refusal():
            raise Failed(refusal)
        self.playing = "timer" in self._screens[self.wires[0]]["dials"]
        return seconds

    async def host_taps(self, verb):
        wire, forms = await self._until(lambda: self._offer(verb, self.wires[:1]), verb)
        if refusal := await self._tap(wire, forms[0]):
            raise Failed(refusal)

    async def next_tick(self):
        seen = self.ticks
        await self._until(lambda: self.ticks >= seen + len(self.wires), "a tick")

    async def until_watched_by(self, count):
        def shown():
            text = re.sub("<[^>]*>", "", self._screens[self.wires[0]]["watchers"])
            return int(re.sub(r"\D", "", text) or 0)

        await self._until(lambda: shown() == count, f"the room page to count {count} watchers")

    def headlines(self):
        """Returns the noted prompts' times and headlines, and stops noting them."""
        noted, self.prompts = self.prompts, None
        return [(at, headline(text)) for at, text in noted]

    def _next_move(self):
        tv, *phones = self.wires
        if offer := self._offer("answer", phones):
            correct = str(self.rng.random() < _RIGHT_GUESSES)
            return offer[0], next(form for form in offer[1] if form["correct"] == correct)
        if offer := self._offer("ask", phones) or self._offer("skip_gather", [tv]):
            return offer[0], self.rng.choice(offer[1])
        raise Failed(f"No screen in {self.code} offers a move.")

    def _chore(self):
        return next(filter(None, (self._offer(verb, self.wires) for verb in _BEFORE_PLAY)), None)

    def _offer(self, verb, wires):
        mark = f'name="do" value="{verb}"'
        for wire in wires:
            for name in ("taps", "tools", "board"):
                if mark in (html := self._screens[wire][name]):
                    forms = [form for form in html.split("</form>") if mark in form]
                    return wire, [dict(HIDDEN.findall(form)) for form in forms]
        return None

    def _clocks_run(self):
        dials = [screen["dials"] for screen in self._screens.values()]
        return all("timer" in dial and "stopped" not in dial for dial in dials)

    async def _tap(self, wire, form):
        self._notice = None
        wire.send(urlencode(form))
        return await self._refusal()

    async def _refusal(self):
        return re.sub("<[^>]*>", "", await self._until(lambda: self._notice, "a tap’s answer"))

    async def _connect(self, wire):
        await wire.open(self.port, *self.address(self.wires.index(wire)))

    def _heard(self, wire, text):
        wire.beat()
        if text.startswith(NOTICE):
            self._notice = text
        elif text.startswith(_DIALS) and text.count("hx-swap-oob") == 1:
            self._screens[wire]["dials"] = text
            self.ticks, self.tick_size = self.ticks + 1, len(text)
        elif text.strip():
            self._unread.append((wire, text))
            if _PROMPT in text:
                self._shown(wire)
                if self.prompts is not None and wire is self.wires[0]:
                    self.prompts.append((time.monotonic(), text))
        self._news.set()
