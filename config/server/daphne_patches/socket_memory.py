"""Frees what Daphne keeps for each open WebSocket and never uses."""

import asyncio
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

_NOBODY_JOINS = asyncio.Event()


class LeanSocket(WebSocketProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        # The deferred would keep this socket as its result: a cycle that only a full GC frees.
        self.is_closed.addCallback(lambda _socket: None)

    @classmethod
    def serve_from(cls, factory: Any) -> None:
        """Becomes a factory's protocol, and takes its options, which each socket would copy."""
        factory.protocol = cls
        for option in cls.CONFIG_ATTRS:
            value = getattr(factory, option)
            setattr(cls, option, staticmethod(value) if callable(value) else value)
        cls.CONFIG_ATTRS = []

    def applicationCreateWorked(self, application_queue: Any) -> None:
        """Drops the queue's lists of who waits for room in it, or for it to be empty."""
        application_queue._putters, application_queue._finished = (), _NOBODY_JOINS
        super().applicationCreateWorked(application_queue)

    def onOpen(self) -> None:
        """Frees the handshake's HTTP channel, and its headers, which includes the scope's."""
        super().onOpen()
        if channel := self.transport.producer:
            self.transport.unregisterProducer()
            channel.requests.clear()  # They refer back to it.
        self.http_headers.clear()
        self.clean_headers.clear()
        self.http_request_data = self.http_response_data = None
