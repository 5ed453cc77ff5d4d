"""Lets a worker that is told to stop hand its sockets to the other workers, a few at a time.

Thousands of pages that reconnect together wait in a queue for far longer than they are patient.
A draining worker stops listening, so that the proxy sends each page elsewhere, and goes on serving
the pages that it has not yet closed.
"""

import asyncio
import signal
import time
from contextlib import suppress
from typing import Any

from twisted.internet import reactor

from config.server.daphne_patches.websocket import DirectServer, Socket

# Opening this many takes less than half of a core.
_SOCKETS_A_SECOND = 100


class DrainingServer(DirectServer):
    _draining: asyncio.Task[None] | None = None

    def listen_success(self, port: Any) -> None:
        """Keeps the port, which Daphne does not."""
        self._port = port
        super().listen_success(port)

    def drain_on_sigterm(self, seconds: float) -> None:
        """Makes SIGTERM drain for at most `seconds` before stopping. A second one stops at once."""

        def handle(*_: object) -> None:
            asyncio.get_event_loop().call_soon_threadsafe(self._drain_or_stop, seconds)

        # Not yet, because Twisted sets its own handler as it starts.
        reactor.callWhenRunning(signal.signal, signal.SIGTERM, handle)

    def _drain_or_stop(self, seconds: float) -> None:
        if self._draining:
            self.stop()
        else:
            self._port.stopListening()
            self._draining = asyncio.create_task(self._drain(seconds))
            self._draining.add_done_callback(lambda _task: self.stop())

    async def _drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                # More may open meanwhile, over connections that the proxy had kept alive.
                while sockets := self._open_sockets():
                    await _close_in_turn(sockets, within=seconds)

    def _open_sockets(self) -> list[Socket]:
        sockets = (each for each in self.connections if isinstance(each, Socket))
        return [socket for socket in sockets if socket.state == socket.STATE_OPEN]


async def _close_in_turn(sockets: list[Socket], within: float) -> None:
    began, gap = time.monotonic(), min(1 / _SOCKETS_A_SECOND, within / len(sockets))
    for closed, socket in enumerate(sockets, 1):
        socket.serverClose()
        await asyncio.sleep(began + closed * gap - time.monotonic())
