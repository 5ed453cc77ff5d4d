"""Runs database work on threads, for code on the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import ParamSpec, TypeVar

from django.db import Error, connection

from rooms.storage import database_errors

P = ParamSpec("P")
T = TypeVar("T")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs `work` on a database thread. A database error is logged here, and raised."""
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_threads(), _run, call)


def soon(work: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """Starts `work` on a database thread, for a caller that can't wait for it."""
    _threads().submit(_run, partial(work, *args, **kwargs))


@cache
def _threads() -> ThreadPoolExecutor:
    """Returns the thread pool. SQLite allows one writer, so more threads would only wait."""
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "database")


def _run(call: Callable[[], T]) -> T:
    """Calls `call`, and again on a new connection if PostgreSQL had dropped the old one.

    Repeating a tap that did get through is safe, because its step is then stale.
    """
    kept = connection.connection
    try:
        return call()
    except Error as error:
        was_dead = getattr(kept, "broken", False)
        connection.close()
        if not was_dead:
            database_errors.report(error)
            raise
    return _run(call)
