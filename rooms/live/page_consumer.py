"""What every page's socket does: heartbeats, hanging up, and telling the page to reload."""

import time
from collections.abc import Callable
from typing import Any, Protocol

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from rooms.live import metrics
from rooms.live.hub import HEARTBEAT_SECONDS
from rooms.state.presence import AWAY_AFTER
from rooms.state.visitor import Visitor

RELOAD = 4000
HEARTBEAT = " "  # Daphne silently drops an empty message.
SILENT_AFTER_SECONDS = AWAY_AFTER


class DirectSocket(Protocol):
    """The socket itself, which Parlour's own server offers. It answers for heartbeats too."""

    heard_at: float

    def serverSend(self, content: str) -> None: ...


class PageConsumer(AsyncWebsocketConsumer):
    visitor: Visitor

    def __init__(self) -> None:
        super().__init__()
        self._open = False
        self._direct: DirectSocket | None = None
        self._write: Callable[[str], None] | None = None
        self._sent_at = 0.0
        self._heard_at = time.monotonic()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handles the socket's messages.

        It replaces Channels' loop, which gives each socket a channel (the hub has one for the whole
        room) and visits a database thread before each message.
        """
        self.scope, self.base_send = scope, send
        self._direct = (scope.get("extensions") or {}).pop("parlour.socket", None)
        self._write = self._direct.serverSend if self._direct else None
        metrics.SOCKETS.inc()
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:  # Also after an exception, and on shutdown.
            metrics.SOCKETS.dec()
            self.leave()
            self._open, self._direct, self._write = False, None, None

    async def websocket_receive(self, message: Any) -> None:
        """Counts any message as a sign of life, whether it is a heartbeat's answer or a tap."""
        self._hear()
        await super().websocket_receive(message)

    async def _start(self) -> None:
        """Accepts the socket. The time that it spent in the queue doesn't count as silence."""
        self._hear()
        await self.accept()
        self._open = True

    def _hear(self) -> None:
        self._heard_at = time.monotonic()

    def leave(self) -> None:
        """Is called once the socket has gone, however that happened."""

    @property
    def silent_for(self) -> float:
        """Seconds since the page last sent anything. A silent one is asleep, or reads slowly."""
        return time.monotonic() - max(self._heard_at, self._direct.heard_at if self._direct else 0)

    @property
    def is_silent(self) -> bool:
        return self.silent_for >= SILENT_AFTER_SECONDS

    async def send_away(self) -> None:
        """Makes the page reload, so that it learns why it lost its seat or its room."""
        await self._hang_up(RELOAD)

    async def _hang_up(self, code: int | None = None) -> None:
        if self._open:
            self._open = False
            await self.close(code)

    async def _send(self, text: str) -> None:
        """Sends `text`, or a heartbeat if there is no text and one is due."""
        if self._open and (text or time.monotonic() - self._sent_at > HEARTBEAT_SECONDS - 0.5):
            self._sent_at = time.monotonic()
            if self._write:
                self._write(text or HEARTBEAT)
            else:
                await self.send(text or HEARTBEAT)
