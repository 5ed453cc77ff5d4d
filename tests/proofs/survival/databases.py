"""A server on either database, and a connection to that database for the audit."""

import re
import sqlite3
from contextlib import closing, contextmanager

import psycopg
from psycopg.types.string import TextLoader

from tests.support.server import Server
from tests.support.services import PostgreSQL


@contextmanager
def on_sqlite(data_dir, **environment):
    with (
        Server(data_dir, **environment) as server,
        closing(sqlite3.connect(server.data_dir / "parlour.sqlite3")) as database,
    ):
        yield server, database


@contextmanager
def on_postgresql(data_dir, **environment):
    with (
        PostgreSQL() as postgresql,
        Server(data_dir, DATABASE_URL=postgresql.url, **environment) as server,
        psycopg.connect(postgresql.url, autocommit=True) as connection,
    ):
        connection.adapters.register_loader("jsonb", TextLoader)
        yield server, _LikeSQLite(connection)


class _LikeSQLite:
    def __init__(self, connection):
        self._connection = connection

    def execute(self, query, values=None):
        return self._connection.execute(
            re.sub(r":(\w+)", r"%(\1)s", query.replace("?", "%s")), values
        )


DATABASES = {"sqlite": on_sqlite, "postgresql": on_postgresql}
