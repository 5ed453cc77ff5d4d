"""Stores a long list in short transactions, so that games can move in between."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import Model

from rooms.api import write_turn

ROWS_A_BATCH = 1000
# A server in another process finds SQLite's lock free only by trying again after a sleep.
_REST_SECONDS = 0.06


def store(rows: Sequence[Model], finish: Callable[[], None]) -> None:
    """Inserts rows, parents first, and calls `finish` in the last transaction.

    If anything fails, it deletes the rows that it has stored, so that nothing is left.
    """
    batches = [rows[n : n + ROWS_A_BATCH] for n in range(0, len(rows), ROWS_A_BATCH)] or [[]]
    stored: list[Sequence[Model]] = []
    try:
        for batch in batches:
            with _a_turn(is_first=not stored):
                for model, some in _by_model(batch).items():
                    model._default_manager.bulk_create(some)
                if batch is batches[-1]:
                    finish()
            stored.append(batch)
    except BaseException:  # Ctrl-C too.
        for batch in reversed(stored):
            with _a_turn(is_first=False):
                for model, some in reversed(_by_model(batch).items()):
                    model._default_manager.filter(pk__in=[row.pk for row in some]).delete()
        raise


@contextmanager
def _a_turn(*, is_first: bool) -> Iterator[None]:
    if not is_first and connection.vendor == "sqlite":
        time.sleep(_REST_SECONDS)
    with write_turn(), transaction.atomic():
        yield


def _by_model(rows: Sequence[Model]) -> dict[type[Model], list[Model]]:
    grouped: dict[type[Model], list[Model]] = {}
    for row in rows:
        grouped.setdefault(type(row), []).append(row)
    return grouped
