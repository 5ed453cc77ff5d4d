"""Django starts a thread for every request, and a thousand at once would all get nowhere."""

import asyncio
from typing import Any

from config.proxies import Application

_NEVER_WAIT = ("/static/", "/healthz")


class Turnstile:
    """Lets a few requests through at a time. Daphne holds their bodies, so none is slow to read."""

    def __init__(self, inner: Application, at_once: int) -> None:
        self._inner, self._places = inner, asyncio.Semaphore(at_once)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith(_NEVER_WAIT):
            await self._inner(scope, receive, send)
            return
        async with self._places:
            await self._inner(scope, receive, send)
