"""A game of FAM whose screens reconnect and resend, as static/js/live.js and taps.js do."""

import asyncio
import random
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlencode

import httpx

from tests.bench.fam_room import NOTICE, FamRoom
from tests.bench.wire import Wire
from tests.support.pages import Page

_SILENCE, _FIRST_SCREEN, _QUEUE, _ANSWER, _REQUEST = 8, 4, 25, 1.5, 8


@dataclass
class Tap:
    """`outcome` is in doubt if no answer came, or if a first try may be why a second was stale."""

    at: float
    outcome: str = "in_doubt"
    by_socket: bool = False
    by_post: bool = False


class _Socket(Wire):
    def __init__(self, heard, closed):
        super().__init__(heard)
        self._closed = closed

    def connection_lost(self, error):
        super().connection_lost(error)
        self._closed()


class _Screen:
    """Stands in for a `Wire`, and opens another whenever it is lost."""

    def __init__(self, room, path, cookies):
        self._room, self._path, self._cookies = room, path, cookies
        self._socket = self._timer = self._left_at = None
        self._failures, self._heard_at, self._tasks = 0, None, set()
        self.lost, self.absences = True, []

    def dial(self, patience=_FIRST_SCREEN):
        self._hang_up()
        socket = self._socket = _Socket(self._heard, lambda: self._refused(socket))
        self._later(patience, self._lose)
        self._start(self._open(socket))

    def send(self, text):
        self._socket.send(text)

    def beat(self):
        if not self.lost:
            self._socket.beat()

    def close(self):
        self._hang_up()
        for task in self._tasks:
            task.cancel()

    async def request(self, form=None):
        """Returns the fragments that the page's own address answers with, or "" if it fails."""
        url = f"http://127.0.0.1:{self._room.port}{self._path.removesuffix('/live')}"
        headers = {"HX-Request": "true", "Cookie": self._cookies}
        with suppress(httpx.TransportError, TimeoutError):
            async with asyncio.timeout(_REQUEST):
                method = "POST" if form else "GET"
                answer = await self._room.http.request(method, url, data=form, headers=headers)
            return answer.text if answer.text.startswith("<div id=") else ""
        return ""

    def poll(self):
        async def draw():
            if (text := await self.request()) and self.lost:
                self._room._heard(self, text)

        self._start(draw())

    async def _open(self, socket):
        try:
            await socket.open(self._room.port, self._path, self._cookies)
        except OSError:
            self._refused(socket)
        if socket is not self._socket:
            socket.close()

    def _heard(self, socket, text):
        if socket is self._socket:
            self._failures, self._heard_at = 0, time.monotonic()
            if self._left_at:
                self.absences.append(self._heard_at - self._left_at)
            self.lost, self._left_at = False, None
            self._later(_SILENCE, self._lose)
            self._room._heard(self, text)

    def _refused(self, socket):
        if socket is self._socket:
            self._lose(refused=True)

    def _lose(self, refused=False):
        self._hang_up()
        if self._failures:
            self.poll()
        patience = _QUEUE if refused and self._heard_at and self._failures else _FIRST_SCREEN
        wait = min(0.2 * 2**self._failures, 2.4) * random.uniform(0.75, 1.25)
        self._failures += 1
        self._later(wait, self.dial, patience)

    def _hang_up(self):
        """Drops the socket. The screen is away from when it last heard anything."""
        socket, self._socket, self._left_at, self.lost = self._socket, None, self._heard_at, True
        if self._timer:
            self._timer.cancel()
        if socket:
            socket.close()

    def _later(self, seconds, *call):
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, *call)

    def _start(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


class LastingRoom(FamRoom):
    def __init__(self, room, http):
        """Takes the place of `room`, which has not been opened."""
        cookies = [f"{each}; csrftoken={secrets.token_hex(16)}" for each in room.cookies]
        super().__init__(room.port, room.code, cookies)
        self.http, self.taps = http, []
        self.wires = [_Screen(self, *self.address(n)) for n in range(len(cookies))]
        self._regions, self._behind = {wire: {} for wire in self.wires}, set(self.wires)

    async def move(self):
        """Seconds until the tap is answered or given up. A screen that is away may be stale."""
        screen, form = self._next_move()
        self.taps.append(tap := Tap(time.time(), by_socket=not screen.lost))
        notice = await self._by_socket(screen, form) if tap.by_socket else ""
        if not notice:
            tap.by_post = True
            if tap.by_socket:
                screen.dial()
            if (notice := await screen.request(form)) and screen.lost:
                screen.poll()
        if notice.startswith(NOTICE):
            if not Page(notice).notice:
                tap.outcome = "acknowledged"
            elif not (tap.by_socket and tap.by_post):
                tap.outcome = "refused"
        return time.time() - tap.at

    async def until_all_are_back(self):
        await self._until(lambda: not any(wire.lost for wire in self.wires), "every screen")

    async def _by_socket(self, screen, form):
        self._notice = None
        screen.send(urlencode(form))
        with suppress(TimeoutError):
            async with asyncio.timeout(_ANSWER):
                return await self._until(lambda: self._notice, "a tap’s answer")
        return ""

    async def _connect(self, wire):
        wire.dial()
