"""The real server, adding a byte to a file in its data directory for each query."""

from functools import cache

from django.conf import settings
from django.db.backends.signals import connection_created

from config.cli import main


@cache
def tally():
    return (settings.DATA_DIR / "queries").open("ab", buffering=0)


def count(execute, *query):
    tally().write(b".")
    return execute(*query)


def watch(connection, **_):
    if count not in connection.execute_wrappers:
        connection.execute_wrappers.append(count)


if __name__ == "__main__":
    connection_created.connect(watch)
    main()
