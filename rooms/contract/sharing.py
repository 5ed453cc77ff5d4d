"""A cache for work that is the same for every screen of a room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from operator import is_
from typing import Any, TypeVar, TypeVarTuple

Given = TypeVarTuple("Given")
T = TypeVar("T")
Results = dict[object, tuple[tuple[object, ...], Any]]

# The latest arguments and result of each function, and the HTML of each player's own parts.
# Pages that are not drawn by a hub share the default.
results: ContextVar[Results] = ContextVar("results", default={})  # noqa: B039


@contextmanager
def within(rooms_own: Results) -> Iterator[None]:
    """Keeps results in a room's own dict, where other rooms' moves don't replace them."""
    before = results.set(rooms_own)
    try:
        yield
    finally:
        results.reset(before)


def shared(build: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """Caches a function's latest result, for as long as it is called with the very same objects.

    A room's screens are built one after another, so one result is enough. Arguments are compared by
    identity, and need not be hashable.
    """

    @wraps(build)
    def once(*given: *Given) -> T:
        kept = results.get()
        made: tuple[tuple[object, ...], T] | None = kept.get(build)
        if made is None or len(given) != len(made[0]) or not all(map(is_, given, made[0])):
            made = kept[build] = given, build(*given)
        return made[1]

    return once


def latest(key: object, build: Callable[[*Given], T], *given: *Given) -> T:
    """Returns the result kept under `key`, unless that was built from arguments that differ."""
    kept = results.get()
    made: tuple[tuple[object, ...], T] | None = kept.get(key)
    if made is None or made[0] != given:
        made = kept[key] = given, build(*given)
    return made[1]
