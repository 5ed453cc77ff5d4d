"""Makes Daphne's WebSocket cheap for many small messages, and drop a client that stops reading.

A consumer finds its socket in the ASGI scope, and so skips Daphne's queues in both directions.
"""

import socket
import time
from functools import lru_cache
from typing import Any

from config.server.daphne_patches.scans import UnhurriedServer
from config.server.daphne_patches.socket_memory import LeanSocket

LARGEST_BACKLOG = 512 * 1024
_LONGEST_TICK = 1024
_FINAL_TEXT_FRAME = b"\x81"
# How every browser frames an empty text message, before its four bytes of mask.
_HEARTBEAT, _HEARTBEAT_LENGTH = _FINAL_TEXT_FRAME + b"\x80", 6


class DirectServer(UnhurriedServer):
    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, Socket):
            scope["extensions"] = {"parlour.socket": protocol}
        return super().create_application(protocol, scope)


class Socket(LeanSocket):
    # Slots, because a tick finds them sooner than anything in this object's large `__dict__`.
    __slots__ = ("_clear_line", "heard_at")

    def __init__(self) -> None:
        super().__init__()
        self.heard_at = 0.0
        # The operating system's socket, for as long as Twisted has nothing queued for it.
        self._clear_line: socket.socket | None = None

    def dataReceived(self, data: bytes) -> None:
        """Notes the time of a heartbeat, which is most of what pages send, without parsing it."""
        is_heartbeat = len(data) == _HEARTBEAT_LENGTH and data.startswith(_HEARTBEAT)
        if is_heartbeat and self.state == self.STATE_OPEN and self._is_between_messages():
            self.heard_at, self.last_ping = time.monotonic(), time.time()
        else:
            super().dataReceived(data)

    def serverSend(self, content: str, binary: bool = False) -> None:
        """Writes a text frame straight to the socket, and queues only what doesn't fit."""
        data = _shared_frame(content) if len(content) <= _LONGEST_TICK else _frame(content)
        if line := self._clear_line or self._find_clear_line():
            try:  # noqa: SIM105  (`suppress` is slow, and this runs for every tick)
                data = data[line.send(data) :]
            except OSError:  # It is full, or has an error that the queued write will meet too.
                pass
        if data:
            self._queue(data)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Queues Autobahn's own frames, such as a ping or a goodbye. Nothing may overtake them."""
        self._clear_line = None
        super().sendData(data, sync, chopsize)

    def _find_clear_line(self) -> socket.socket | None:
        if self.state == self.STATE_OPEN and self.transport.connected and not self._unsent():
            self._clear_line = self.transport.socket
        return self._clear_line

    def _queue(self, data: bytes) -> None:
        """Leaves data for Twisted to write, or drops the connection if too much is still unsent."""
        self._clear_line = None
        if self.state != self.STATE_OPEN:
            return  # It is closing, though the consumer has not been told yet.
        if self._unsent() > LARGEST_BACKLOG:
            self.dropConnection(abort=True)
        else:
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


_shared_frame = lru_cache(maxsize=64)(_frame)
