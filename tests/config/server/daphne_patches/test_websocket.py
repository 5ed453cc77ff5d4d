import socket
from itertools import count

import pytest
from daphne.ws_protocol import WebSocketFactory
from twisted.internet import tcp
from twisted.internet.testing import MemoryReactor
from websockets.frames import Frame, Opcode

from config.server.daphne_patches.websocket import LARGEST_BACKLOG, Socket

KB = 1024


@pytest.fixture
def line():
    """An open socket of the server's, and the phone's end of it."""
    ours, phone = socket.socketpair()
    with ours, phone:
        sender = Socket()
        sender.factory = WebSocketFactory(None)
        sender.factory.setProtocolOptions(openHandshakeTimeout=0)
        sender.transport = tcp.Connection(ours, sender, MemoryReactor())
        sender.transport.connected = True
        sender._connectionMade()
        sender.state, sender.client_addr, sender.dropped = sender.STATE_OPEN, None, False
        sender.dropConnection = lambda abort: setattr(sender, "dropped", abort)
        phone.settimeout(20)
        yield sender, phone


def framed(text):
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_a_message_is_written_without_a_turn_of_the_loop(line):
    sender, phone = line
    sender.serverSend("Your turn")
    assert phone.recv(KB) == framed("Your turn")


def test_a_phone_that_falls_behind_gets_everything_whole_and_in_order(line):
    sender, phone = line
    expected, heard = b"", b""
    for number in range(100):
        text = f"{number:7}" * KB
        sender.serverSend(text)
        expected += framed(text)
        if number % 40 == 39:  # Now there is room, though older messages are still queued.
            heard += phone.recv(100 * KB)
    assert sender._unsent() > 0
    while len(heard) < len(expected):
        sender.transport.doWrite()
        heard += phone.recv(100 * KB)
    assert heard == expected


def test_nothing_overtakes_a_ping_or_follows_a_goodbye(line):
    sender, phone = line
    sender.closeHandshakeTimeout, sender.websocket_version = 0, 13
    sender.serverSend("one")
    sender.sendPing()
    sender.serverSend("two")
    sender.transport.doWrite()
    sender.serverSend("three")
    sender.serverClose()
    sender.serverSend("four")
    sender.transport.doWrite()
    ping, goodbye = Frame(Opcode.PING, b""), Frame(Opcode.CLOSE, (1000).to_bytes(2))
    assert phone.recv(KB) == b"".join(
        [framed("one"), ping.serialize(mask=False), framed("two"), framed("three")]
    ) + goodbye.serialize(mask=False)


def test_a_phone_that_does_not_read_is_dropped_before_its_queue_grows_further(line):
    sender, _phone = line
    for sent in count():
        sender.serverSend("x" * KB)
        if sender.dropped or sent > 100 * KB:
            break
    assert sender.dropped
    assert LARGEST_BACKLOG < sender._unsent() < LARGEST_BACKLOG + 2 * KB


def test_writing_to_a_phone_that_has_gone_raises_nothing(line):
    sender, phone = line
    phone.close()
    sender.serverSend("Your turn")
    assert isinstance(sender.transport.doWrite(), Exception)  # Twisted then closes the socket.


@pytest.mark.parametrize("length", [1, 62, 63, 125, 126, 1025, 32767, 32768, 65535, 65536])
@pytest.mark.parametrize("letter", "xé")
def test_a_message_of_any_length_is_framed_as_a_library_would(line, length, letter):
    sender, _phone = line
    written = []
    sender.transport.connected, sender.transport.write = False, written.append
    sender.serverSend(letter * length)
    assert written == [framed(letter * length)]


@pytest.fixture
def messages(line):
    sender, heard = line[0], []
    sender.onMessage = lambda payload, _is_binary: heard.append(payload)
    sender.websocket_version, sender.current_frame, sender.inside_message = 13, None, False
    return heard


def test_a_heartbeat_is_noted_and_goes_no_further(line, messages):
    sender, _phone = line
    sender.dataReceived(Frame(Opcode.TEXT, b"").serialize(mask=True))
    assert sender.heard_at > 0
    assert messages == []


def test_the_middle_of_a_message_is_never_taken_for_a_heartbeat(line, messages):
    sender, _phone = line
    text = "x\N{HIRAGANA LETTER A}".encode()[:2] + b"\x81\x80" + b"abcd"
    sender.dataReceived(b"\x81" + bytes([0x80 | len(text)]) + bytes(4) + text[:2])
    sender.dataReceived(text[2:])
    assert messages == [text]
    assert sender.heard_at == 0
