"""One device's cookies, socket and requests. It follows static/js/live.js and taps.js."""

import asyncio
import random
import time
from collections import deque
from contextlib import suppress
from functools import cache
from ssl import create_default_context
from urllib.parse import urlencode

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.bots.screen import Screen
from tests.support.pages import Page

_ANSWER_SECONDS = 10
_SILENCE_SECONDS = 8
_HEARTBEAT_SECONDS = 7
_NOTICE = '<div id="notice"'
_usual_trust = cache(create_default_context)


class Unanswered(Exception):
    """The request may or may not have reached the server."""


class Phone:
    def __init__(self, name, urls, ssl=None):
        """It uses the first of `urls`, and moves on to the next whenever its socket is lost."""
        self.name, self.path, self.screen = name, "/", Screen()
        self.cookies, self.socket, self.trouble = {}, None, ""
        self._urls, self._ssl = deque(urls), ssl or _usual_trust()
        self._http = httpx.AsyncClient(verify=self._ssl, trust_env=False, timeout=_ANSWER_SECONDS)
        self.live, self._awaiting, self._failures = asyncio.Event(), deque(), 0

    async def close(self):
        await self._http.aclose()

    async def load(self, path, form=None):
        """Keeps trying until a server answers."""
        while True:
            try:
                return await self._request(path, form)
            except Unanswered:
                await self._back_off()

    async def stay_live(self):
        while True:
            try:
                await self._listen()
            except (OSError, EOFError, WebSocketException) as error:
                self.trouble = f"no socket to {self._urls[0]}: {error!r}"
            await self._back_off()

    async def tap(self, form):
        """Returns the refusal, which is empty if the tap was accepted."""
        is_timely = "." in form["step"]
        if is_timely or "/watch" in self.path:
            with suppress(Unanswered):
                return await self.by_socket(form)
        return await self.by_post(form)

    async def by_socket(self, form):
        if self.socket is None:
            raise Unanswered
        answer = asyncio.get_running_loop().create_future()
        self._awaiting.append(answer)
        with suppress(TimeoutError, WebSocketException):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self.socket.send(urlencode(form, doseq=True))
                if notice := await answer:
                    return Page(notice).notice
        raise Unanswered

    async def by_post(self, form):
        response = await self._request(self.path, form, {"HX-Request": "true"})
        if not response.text.startswith(_NOTICE):
            self.trouble = f"a tap was answered with status {response.status_code}"
            raise Unanswered
        return Page(response.text).notice

    async def _request(self, path, form=None, headers=None):
        url, method = self._urls[0], "GET" if form is None else "POST"
        headers = self._headers(url) | (headers or {})
        try:
            response = await self._http.request(method, url + path, data=form, headers=headers)
        except httpx.TransportError as error:
            self.trouble = f"no answer from {url}: {error!r}"
            raise Unanswered from None
        if response.is_server_error:
            self.trouble = f"status {response.status_code} from {url}"
            raise Unanswered
        self.cookies.update(response.cookies)
        self.trouble = ""
        return response

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def _back_off(self):
        self._urls.rotate(-1)
        wait = min(0.2 * 2**self._failures, 2.4)
        self._failures += wait < 2.4
        await asyncio.sleep(wait * random.uniform(0.75, 1.25))

    def _headers(self, url):
        return {"Origin": url, "Cookie": self.cookie_header}

    async def _listen(self):
        url, (path, mark, query) = self._urls[0], self.path.partition("?")
        async with connect(
            f"ws{url.removeprefix('http')}{path}/live{mark}{query}",
            additional_headers=self._headers(url),
            ssl=self._ssl if url.startswith("https") else None,
            proxy=None,
            ping_interval=None,
            close_timeout=1,
        ) as socket:
            self.socket, self.trouble = socket, ""
            try:
                await self._read(socket)
            finally:
                self.socket = None
                self.live.clear()
                while self._awaiting:
                    self._answer(None)

    async def _read(self, socket):
        beat_at = float("-inf")
        while True:
            async with asyncio.timeout(_SILENCE_SECONDS):
                message = await socket.recv()
            self._failures = 0
            self.live.set()
            if message.startswith(_NOTICE):
                self._answer(message)
            else:
                self.screen.draw(message)
            if time.monotonic() - beat_at > _HEARTBEAT_SECONDS:
                beat_at = time.monotonic()
                await socket.send("")

    def _answer(self, notice):
        """Gives `notice` to the oldest waiting tap, since a socket answers its taps in order."""
        answer = self._awaiting.popleft()
        if not answer.done():
            answer.set_result(notice)
