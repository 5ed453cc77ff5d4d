"""Bringing the database up to date, before the server or any command uses it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader

from config.backups.copying import CopyFailed, copy_database

_LOCK_KEY = int.from_bytes(b"parlour")


def prepare() -> None:
    django.setup()
    try:
        with connection.wrap_database_errors, _migration_lock():
            history = MigrationLoader(connection)
            _refuse_newer_data(history)
            if connection.vendor == "sqlite" and _is_from_an_older_release(history):
                _keep_a_copy(history)
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except Error as error:
        where = f"in {settings.DATA_DIR}" if connection.vendor == "sqlite" else "at DATABASE_URL"
        cause = str(error).strip().splitlines()[0]
        raise ImproperlyConfigured(f"Can't use the database {where}: {cause}") from None


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Machines may start together. Unlike the pool, a plain connection also says why it failed."""
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg

    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [_LOCK_KEY])
        yield


def _refuse_newer_data(history: MigrationLoader) -> None:
    """Every change to what is stored comes with a migration, so an unknown one marks it."""
    for app, name in history.applied_migrations.keys() - history.disk_migrations.keys():
        if app in history.migrated_apps:
            raise ImproperlyConfigured(
                f"This data is from a newer release of Parlour ({app}.{name}), and was left "
                "untouched. Upgrade Parlour, or restore a backup."
            )


def _is_from_an_older_release(history: MigrationLoader) -> bool:
    applied = history.applied_migrations.keys()
    return bool(applied and history.graph.nodes.keys() - applied)


def _keep_a_copy(history: MigrationLoader) -> None:
    # Named for how far it had come, so that retrying a half-done upgrade spares the first copy.
    copy = settings.DATA_DIR / f"before-upgrade-{len(history.applied_migrations)}.sqlite3"
    try:
        copy_database(copy)
    except CopyFailed as cause:
        raise ImproperlyConfigured(
            f"Can't keep a copy of the database, so it was not upgraded: {cause}"
        ) from None
    print(f"Upgrading the database. The old one is kept as {copy}", file=sys.stderr)
