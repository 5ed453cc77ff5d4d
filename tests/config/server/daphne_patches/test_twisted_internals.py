"""What the Daphne patches assume of Twisted, Autobahn and Daphne.

None of it is promised. Run the tests in this folder before raising the upper
bounds in pyproject.toml.
"""

import inspect
import socket

import pytest
from twisted.internet import tcp
from twisted.internet.protocol import Protocol
from twisted.internet.testing import MemoryReactor, StringTransport
from twisted.web.http import HTTPChannel, Request

from config.server.daphne_patches.draining import DrainingServer
from config.server.daphne_patches.request_size import SizeLimitedChannel
from config.server.daphne_patches.scans import UnhurriedServer
from config.server.daphne_patches.socket_memory import LeanSocket
from config.server.daphne_patches.websocket import DirectServer, Socket


@pytest.mark.parametrize(
    ("ours", "method"),
    [
        (SizeLimitedChannel, "allHeadersReceived"),
        (SizeLimitedChannel, "rawDataReceived"),
        (Socket, "serverSend"),
        (Socket, "sendData"),
        (UnhurriedServer, "application_checker"),
        (UnhurriedServer, "timeout_checker"),
        (LeanSocket, "applicationCreateWorked"),
        (LeanSocket, "onOpen"),
        (Socket, "dataReceived"),
        (DirectServer, "create_application"),
        (DrainingServer, "listen_success"),
    ],
)
def test_each_override_still_has_a_method_to_override(ours, method):
    def parameters(owner):
        return list(inspect.signature(getattr(owner, method)).parameters)

    assert parameters(ours) == parameters(ours.__base__)


@pytest.mark.parametrize(
    ("channel_class", "parsed"), [(HTTPChannel, {b"name": [b"Ana"]}), (SizeLimitedChannel, {})]
)
def test_twisted_can_be_told_not_to_read_a_form(channel_class, parsed):
    seen = []

    class Recorded(Request):
        def process(self):
            seen.append((self.args, self.content.read()))

    channel = channel_class()
    channel.requestFactory = Recorded
    channel.makeConnection(StringTransport())
    channel.dataReceived(
        b"POST /host HTTP/1.1\r\nHost: localhost\r\nContent-Length: 8\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nname=Ana"
    )
    assert seen == [(parsed, b"name=Ana")]


def test_what_twisted_has_queued_can_be_measured():
    ours, phone = socket.socketpair()
    with ours, phone:
        sender = Socket()
        sender.transport = tcp.Connection(ours, Protocol(), MemoryReactor())
        sender.transport.connected = True
        sender.transport.write(b"12345")
        assert sender._unsent() == 5
        sender.transport.doWrite()
        assert sender._unsent() == 0
        sender.transport.write(bytes(10_000_000))  # More than the system takes at once.
        sender.transport.doWrite()
        assert sender._unsent() > 0
