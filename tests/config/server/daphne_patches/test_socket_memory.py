import asyncio
import gc
import socket
import weakref
from types import SimpleNamespace

import pytest
from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory
from twisted.internet import tcp
from twisted.internet.testing import MemoryReactorClock
from websockets.frames import Frame, Opcode

from config.server.daphne_patches.request_size import SizeLimitedChannel
from config.server.daphne_patches.socket_memory import LeanSocket
from tests.support.sockets import runs_async

HANDSHAKE = (
    b"GET /live HTTP/1.1\r\nHost: localhost\r\nCookie: a-long-cookie\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: UGFybG91ciBiZW5jaG1hcg==\r\n\r\n"
)
LARGEST_MESSAGE = 100


@pytest.fixture
def connect():
    """Returns a function that takes a socket through Daphne's real handshake, with the GC off."""

    async def connect():
        heard = asyncio.Queue()

        async def application(scope, receive, send):
            await receive()
            heard.put_nowait(dict(scope["headers"])[b"cookie"])
            await send({"type": "websocket.accept"})
            while True:
                heard.put_nowait((await receive()).get("text"))

        server = Server(application, ["unused"])
        server.connections, server.ws_factory = {}, WebSocketFactory(server)
        server.ws_factory.setProtocolOptions(
            openHandshakeTimeout=0, maxMessagePayloadSize=LARGEST_MESSAGE
        )
        type("Lean", (LeanSocket,), {}).serve_from(server.ws_factory)
        pages = HTTPFactory(server)
        pages.protocol = SizeLimitedChannel
        channel = pages.buildProtocol(None)
        transport = tcp.Server(listener.accept()[0], channel, peer, None, 0, MemoryReactorClock())
        transport.repstr = "transport"
        channel.makeConnection(transport)
        channel.dataReceived(HANDSHAKE)
        assert await heard.get() == b"a-long-cookie"
        ours = transport.protocol
        server.connections = {ours: server.connections[ours]}  # As Daphne does within a second.
        return SimpleNamespace(socket=ours, channel=weakref.ref(channel), heard=heard)

    gc.disable()
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as phone,
    ):
        peer = phone.getsockname()
        yield connect
    gc.enable()


@runs_async
async def test_an_open_socket_keeps_nothing_of_its_handshake(connect):
    opened = await connect()
    assert opened.socket.state == LeanSocket.STATE_OPEN
    assert opened.channel() is None
    assert "a-long-cookie" not in repr([*vars(opened.socket).values()])


@runs_async
async def test_it_still_takes_messages_and_keeps_to_its_factorys_limit(connect):
    opened = await connect()
    assert "maxMessagePayloadSize" not in vars(opened.socket)
    for text in ("one", "two", "x" * (LARGEST_MESSAGE + 1)):
        opened.socket.dataReceived(Frame(Opcode.TEXT, text.encode()).serialize(mask=True))
    assert [await opened.heard.get(), await opened.heard.get()] == ["one", "two"]
    assert opened.socket.wasMaxMessagePayloadSizeExceeded


def test_a_closed_socket_is_freed_without_a_collection():
    closed = LeanSocket()
    closed.is_closed.callback(closed)
    remains = weakref.ref(closed)
    del closed
    assert remains() is None
