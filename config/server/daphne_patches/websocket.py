"""Makes Daphne's WebSocket cheap for many small messages, and drop a client that stops reading.

A consumer finds its socket in the ASGI scope, and so skips Daphne's queues in both directions.
"""

import time
from functools import lru_cache
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

LARGEST_BACKLOG = 512 * 1024
_LONGEST_TICK = 1024
_FINAL_TEXT_FRAME = b"\x81"
# How every browser frames an empty text message, before its four bytes of mask.
_HEARTBEAT, _HEARTBEAT_LENGTH = _FINAL_TEXT_FRAME + b"\x80", 6


class DirectServer(Server):  # type: ignore[misc]
    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, Socket):
            scope["extensions"] = {"parlour.socket": protocol}
        return super().create_application(protocol, scope)


class Socket(WebSocketProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.heard_at = 0.0
        # The deferred would keep this socket as its result: a cycle that only a full GC frees.
        self.is_closed.addCallback(lambda _socket: None)

    def dataReceived(self, data: bytes) -> None:
        """Notes the time of a heartbeat, which is most of what pages send, without parsing it."""
        is_heartbeat = len(data) == _HEARTBEAT_LENGTH and data.startswith(_HEARTBEAT)
        if is_heartbeat and self.state == self.STATE_OPEN and self._is_between_messages():
            self.heard_at, self.last_ping = time.monotonic(), time.time()
        else:
            super().dataReceived(data)

    def serverSend(self, content: str, binary: bool = False) -> None:
        """Sends a text frame, or drops the connection if too much is still unsent."""
        if self.state != self.STATE_OPEN:
            return  # It is closing, though the consumer has not been told yet.
        if self._unsent() > LARGEST_BACKLOG:
            self.dropConnection(abort=True)
        else:
            self.sendData(
                _shared_frame(content) if len(content) <= _LONGEST_TICK else _frame(content)
            )

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Writes straight to the socket if it can, which is cheaper than Twisted's queued write."""
        if self.transport.connected and not self._unsent():
            written = self.transport.writeSomeData(data)
            if isinstance(written, int):  # Or an error, which the queued write will meet too.
                data = data[written:]
        if data:
            self.transport.write(data)

    def _unsent(self) -> int:
        """Returns the number of bytes queued for this socket. Twisted has no public API for it."""
        unsent: int = len(self.transport.dataBuffer) + self.transport._tempDataLen
        return unsent

    def _is_between_messages(self) -> bool:
        return not (self.data or self.current_frame or self.inside_message)


def _frame(text: str) -> bytes:
    """Frames a message as RFC 6455 says. Autobahn does it again for each socket, and slowly."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        length = size.to_bytes(1)
    else:
        length = b"\x7e" + size.to_bytes(2) if size < 2**16 else b"\x7f" + size.to_bytes(8)
    return _FINAL_TEXT_FRAME + length + payload


_shared_frame = lru_cache(maxsize=1024)(_frame)
