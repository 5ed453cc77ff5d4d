import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosedOK

from config.server.daphne_patches import draining
from tests.config.commands import client, page_socket, submit
from tests.support.server import Server, is_listening, until
from tests.support.sockets import runs_async

AT_A_PACE = """
from config import cli, data_dir
opened = data_dir.open_data_dir

def open_and_set_the_pace():
    opened()
    from config.server import run
    from config.server.daphne_patches import draining
    draining._SOCKETS_A_SECOND = {}

data_dir.open_data_dir = open_and_set_the_pace
cli.main()
"""


@contextmanager
def two_pages(data_dir, *, sockets_a_second):
    command = (sys.executable, "-c", AT_A_PACE.format(sockets_a_second))
    with ExitStack() as stack:
        server = stack.enter_context(Server(data_dir, "--graceful-timeout", "600", command=command))
        host = stack.enter_context(client(server.url))
        path = submit(host, "/", "/host", {"game": "fam"}).headers["Location"]
        pages = [stack.enter_context(page_socket(server, host, path)) for _ in range(2)]
        for page in pages:
            page.recv(60)
        yield server, pages


def expect_a_goodbye(page):
    with pytest.raises(ConnectionClosedOK):
        until(lambda: page.recv(60) is None, "a goodbye")


def test_a_draining_worker_stops_listening_but_serves_the_pages_that_it_still_has(data_dir):
    with two_pages(data_dir, sockets_a_second=0.001) as (server, (first, second)):
        server.process.terminate()
        expect_a_goodbye(first)
        until(lambda: not is_listening(server.port), "the port to close")
        second.send("do=nothing")
        until(lambda: second.recv(60).startswith('<div id="notice"'), "the tap's answer")
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_a_worker_stops_as_soon_as_it_has_drained(data_dir):
    with two_pages(data_dir, sockets_a_second=10) as (server, pages):
        server.process.terminate()
        for page in pages:
            expect_a_goodbye(page)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output


@pytest.mark.parametrize(("sockets", "lasts"), [(200, 2), (6000, 60), (18000, 60)])
@runs_async
async def test_sockets_close_evenly_and_faster_only_if_time_is_short(sockets, lasts, monkeypatch):
    now, closed_at = [0.0], []

    async def sleep(seconds):
        now[0] += seconds

    monkeypatch.setattr(draining, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(draining, "asyncio", SimpleNamespace(sleep=sleep))
    each = SimpleNamespace(serverClose=lambda: closed_at.append(now[0]))
    await draining._close_in_turn([each] * sockets, within=60)
    assert closed_at == pytest.approx([lasts * n / sockets for n in range(sockets)])
