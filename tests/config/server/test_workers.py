"""Two servers that share only a PostgreSQL and a Redis, as two machines would."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
import redis
from websockets.sync.client import connect

from tests.bots import play_game
from tests.config.commands import client, log_in, submit
from tests.support.pages import Page
from tests.support.server import Server, until
from tests.support.services import PostgreSQL, Redis


@dataclass
class Cluster:
    postgresql: PostgreSQL
    redis: Redis
    servers: list

    @property
    def urls(self):
        return [server.url for server in self.servers]

    def value(self, sql):
        with self.postgresql.connect() as database:
            return database.execute(sql).fetchone()[0]

    @property
    def newest_room(self):
        return self.value("SELECT max(id) FROM rooms_room")

    def logged(self, verb):
        newest = "(SELECT max(id) FROM rooms_match)"
        return self.value(
            f"SELECT count(*) FROM rooms_move WHERE match_id = {newest} AND verb = '{verb}'"
        )

    def await_both_listening(self):
        """Waits until both servers subscribe. Otherwise reconciling alone could finish a game."""
        group = f"asgi__group__room.{self.newest_room}"
        with redis.Redis.from_url(self.redis.url) as redis_client:
            until(lambda: redis_client.pubsub_numsub(group)[0][1] == 2, "both servers to subscribe")

    def health(self):
        with client(self.urls[0]) as local:
            return local.get("/healthz").text

    def race(self, request):
        """Makes a request of each server, and lets neither at the room until both wait for it."""
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        room = self.newest_room
        with ThreadPoolExecutor() as threads, self.postgresql.connect() as lock, lock.transaction():
            lock.execute("SELECT 1 FROM rooms_room WHERE id = %s FOR UPDATE", [room])
            answers = [threads.submit(request, url) for url in self.urls]
            until(lambda: self.value(waiting) == 2, "both servers to want the room")
        return [answer.result() for answer in answers]


@pytest.fixture(scope="module")
def services_and_servers(new_data_dir):
    with PostgreSQL() as postgresql, Redis() as hints, ExitStack() as running:
        shared = {"DATABASE_URL": postgresql.url, "REDIS_URL": hints.url}
        shared |= {"PARLOUR_SECRET_KEY": "abcdefghij" * 5, "PARLOUR_LIMITS": "wrong_codes=5"}
        servers = [Server(new_data_dir(), **shared) for _ in range(2)]
        with ThreadPoolExecutor() as together:
            list(together.map(running.enter_context, servers))
        yield Cluster(postgresql, hints, servers)


@pytest.fixture
def cluster(services_and_servers):
    for server in services_and_servers.servers:
        if server.process.poll() is not None:  # An earlier test killed it.
            server.start()
    return services_and_servers


@pytest.fixture
def host(cluster):
    """The room page of a game of Undercover at its clues. No socket is open, so no hub is awake."""
    with client(cluster.urls[0]) as tv:
        del tv.headers["Origin"]
        tv.page = submit(tv, "/", "/host", {"game": "undercover"}).headers["Location"]
        tv.form = lambda verb: Page(tv.get(tv.page).text).form(verb).data()
        join_url = tv.page.removesuffix("/tv")
        for name in ("Ana", "Ben", "Cleo", "Dad"):
            with client(cluster.urls[1]) as phone:
                assert submit(phone, join_url, join_url, {"name": name}).is_redirect
        for verb in ("deal", "deal", "start_anyway"):
            assert tv.post(tv.page, data=tv.form(verb)).is_redirect
        yield tv


def test_servers_that_start_together_make_one_admin_and_one_set_of_decks(cluster):
    assert sum("user admin, password" in server.output for server in cluster.servers) == 1
    assert cluster.value(
        "SELECT count(*) = count(DISTINCT (language, key)) "
        "FROM games_wordpair JOIN games_pack p ON p.id = pack_id"
    )


def test_a_tap_and_then_a_deadline_that_both_processes_meet_each_apply_once(cluster, host):
    form = host.form("call_vote")
    answers = cluster.race(lambda url: host.post(url + host.page, data=form))
    assert sorted(answer.status_code for answer in answers) == [200, 302]
    assert cluster.logged("call_vote") == 1

    deadline = cluster.value("SELECT max(at) FROM rooms_move") + 3
    until(lambda: time.time() > deadline, "the count of three")
    assert cluster.logged("expire") == 0
    cluster.race(lambda url: host.get(url + host.page))
    assert cluster.logged("expire") == 1


def test_a_dead_connection_is_replaced_without_anyone_being_refused(cluster, host):
    url = cluster.urls[0]
    others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
    for _ in range(2):
        with ThreadPoolExecutor(8) as crowd:  # Leaves the pool holding several connections.
            assert set(crowd.map(lambda _: cluster.health(), range(16))) == {"ok\n"}
        with connect(f"ws{url.removeprefix('http')}{host.page}/live", origin=url, proxy=None) as tv:
            assert "Cleo" in tv.recv(60)
        cluster.value(
            f"SELECT count(pg_terminate_backend(pid, 60000)) FROM pg_stat_activity WHERE {others}"
        )


def test_wrong_codes_are_counted_across_processes(cluster):
    first, second = (client(url, source="127.0.0.9") for url in cluster.urls)
    with first, second:
        assert first.get("/BCDFG").status_code == 404
        until(lambda: first.get("/BCDFG").status_code == 429, "the limit")
        assert second.get("/BCDFG").status_code == 429


def test_requests_share_their_connections_to_redis(cluster, host):
    with redis.Redis.from_url(cluster.redis.url) as redis_client:
        before = redis_client.info()["total_connections_received"]
        assert {host.get(host.page).status_code for _ in range(20)} == {200}
        assert redis_client.info()["total_connections_received"] - before <= 1


def test_wrong_passwords_are_counted_across_processes(cluster):
    with client(cluster.urls[0]) as first, client(cluster.urls[1]) as second:
        assert log_in(first, "wrong").status_code == 200
        cluster.value("UPDATE axes_accessattempt SET failures_since_start = 10 RETURNING 1")
        assert log_in(second, "wrong").status_code == 429


def test_a_game_spans_two_processes_and_outlasts_redis_postgresql_and_one_of_them(cluster):
    """This test comes last, so that the server it kills need not be started again."""

    def restart(service, complaint):
        service.stop()
        while_down = cluster.health()
        service.start()
        assert while_down == complaint
        until(lambda: cluster.health() == "ok\n", "the health check to recover")

    def between_moves(count):
        match count:
            case 10:
                cluster.await_both_listening()
            case 16:
                restart(cluster.redis, "The channel layer is not answering.\n")
                cluster.await_both_listening()
            case 22:
                restart(cluster.postgresql, "The database is not answering.\n")
            case 28:
                cluster.servers[0].kill()

    result = play_game(cluster.urls, "fam", 6, seed=1, between_moves=between_moves)
    assert result.moves > 28
    assert result.winner.endswith("Family wins!")
