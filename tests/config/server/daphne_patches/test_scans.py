import asyncio

import pytest
from daphne import server as daphne
from twisted.internet.task import Clock

from config.server.daphne_patches import scans
from tests.support.sockets import PATIENCE, runs_async


@pytest.mark.parametrize("look", ["application_checker", "timeout_checker"])
@runs_async
async def test_daphne_still_looks_again_and_again_but_waits_for_us_each_time(look, monkeypatch):
    looked = asyncio.Queue()

    class Connections(dict):
        def items(self):
            return looked.put_nowait(True) or ()

        keys = items

    monkeypatch.setattr(daphne, "reactor", reactor := Clock())
    monkeypatch.setattr(scans, "_APPLICATIONS_WAIT_SECONDS", 0)
    monkeypatch.setattr(scans, "_TIMEOUTS_WAIT_SECONDS", 0)
    server = scans.UnhurriedServer(None, ["unused"])
    server.connections = Connections()
    getattr(server, look)()
    for _ in range(3):
        assert looked.empty()
        await asyncio.wait_for(looked.get(), PATIENCE)
        reactor.advance(2)
