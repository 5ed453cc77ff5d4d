"""Workers on PostgreSQL and Redis, each on its own port behind nginx, as deploy/ has them."""

import asyncio
import re
import secrets
import sys
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil
import redis

from tests.bench import machine
from tests.bench.contenders import Parlour
from tests.bench.room import SCREENS
from tests.support.server import Server
from tests.support.services import Nginx

DRAIN_SECONDS = 60
_TOKEN = secrets.token_hex()
_COMMAND = ("taskset", "--cpu-list", ",".join(map(str, machine.CLUSTER_CORES)), sys.executable)
_COUNTS = """
    SELECT xact_commit, txid_snapshot_xmax(txid_current_snapshot()), tup_updated
    FROM pg_stat_database WHERE datname = current_database()"""


class Site(Parlour):
    """A contender whose `server` is nginx."""

    def __init__(self, folder, postgresql, hints, workers, rooms):
        super().__init__(folder)
        self.postgresql, self.hints = postgresql, hints
        command = (*_COMMAND, "-m", "config")
        arguments = (folder / "cluster", "--graceful-timeout", str(DRAIN_SECONDS))
        self.workers = [Server(*arguments, command=command) for _ in range(workers)]
        # A socket takes two connections, and so does its page's poll while it is away.
        connections = 4 * SCREENS * rooms + 512
        ports = (worker.port for worker in self.workers)
        self.server = Nginx(*ports, tls=False, connections=connections)
        self.server.env = {
            "DATABASE_URL": postgresql.url,
            "REDIS_URL": hints.url,
            "PARLOUR_PUBLIC_URL": self.server.url,
            "PARLOUR_TRUSTED_PROXIES": "127.0.0.1",
            "PARLOUR_METRICS_TOKEN": _TOKEN,
        }
        for worker in self.workers:
            worker.env |= self.server.env

    @contextmanager
    def running(self):
        with ExitStack() as stack:
            for each in (*self.workers, self.server):
                stack.enter_context(each)
            for service in self.postgresql, self.hints, self.server:
                for process in machine.family(service):
                    with suppress(psutil.NoSuchProcess):
                        process.cpu_affinity(machine.CLUSTER_CORES)
            yield self

    def meters(self):
        """Returns running totals. PostgreSQL's commits and rows may lag by a few seconds."""
        with self.postgresql.connect() as database:
            commits, write_commits, rows_updated = database.execute(_COUNTS).fetchone()
        with redis.Redis.from_url(self.hints.url) as hints:
            commands = hints.info("stats")["total_commands_processed"]
        return {
            "workers_cpu_ms": 1000 * sum(map(machine.cpu_seconds, self.workers)),
            "postgresql_cpu_ms": 1000 * machine.family_cpu_seconds(self.postgresql),
            "redis_cpu_ms": 1000 * machine.cpu_seconds(self.hints),
            "nginx_cpu_ms": 1000 * machine.cpu_seconds(self.server),
            "commits": commits,
            "write_commits": write_commits,
            "rows_updated": rows_updated,
            "redis_commands": commands,
        }

    async def gauge(self, name):
        """Returns each worker's reading of a metric."""
        headers = {"Authorization": f"Bearer {_TOKEN}"}
        async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=30) as scraper:
            pages = await asyncio.gather(*(scraper.get(f"{w.url}/metrics") for w in self.workers))
        return [int(float(re.search(rf"^{name} (.+)", page.text, re.M)[1])) for page in pages]
