from contextlib import suppress

import psutil

from tests.bots import play_game
from tests.support.server import Server, until
from tests.support.services import Redis


def workers(server):
    """The children that hold the server's port."""
    found = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if any(each.laddr.port == server.port for each in child.net_connections()):
                found.add(child)
    return found


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_workers_share_a_port_are_replaced_and_end_with_their_parent(started_before):
    with (
        Redis() as hints,
        Server(started_before(), "--workers", "2", REDIS_URL=hints.url) as server,
    ):
        victim, survivor = workers(server)

        def kill_one(count):
            if count == 20:
                victim.kill()

        result = play_game(server.url, "fam", 6, seed=1, between_moves=kill_one)
        assert result.winner.endswith("Family wins!")
        (new,) = until(lambda: workers(server) - {victim, survivor}, "a new worker")
        assert server.output.count("Parlour is at") == 1

        server.kill()
        until(lambda: has_ended(survivor) and has_ended(new), "the workers to end")
