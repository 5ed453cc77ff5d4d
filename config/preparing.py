"""Getting the data ready: tables, shipped content and the first admin."""

import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, IntegrityError, connection
from django.db.migrations.loader import MigrationLoader

from config.backups.copying import copy_database

_MIGRATION_LOCK = int.from_bytes(b"parlour")


def prepare() -> None:
    django.setup()
    try:
        with connection.wrap_database_errors, _one_at_a_time():
            history = MigrationLoader(connection)
            _refuse_newer_data(history)
            _keep_a_copy(history)
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except Error as error:
        where = f"in {settings.DATA_DIR}" if connection.vendor == "sqlite" else "at DATABASE_URL"
        cause = str(error).strip().splitlines()[0]
        raise ImproperlyConfigured(f"Can't use the database {where}: {cause}") from None


def first_admin_password() -> str | None:
    """Creates the user `admin` if there are no users yet."""
    users = get_user_model().objects
    if users.exists():
        return None
    password = secrets.token_urlsafe(12)
    try:
        users.create_superuser("admin", password=password)
    except IntegrityError:  # Another machine, started at the same moment, has printed its own.
        return None
    return password


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Machines may start together. Unlike the pool, a plain connection also says why it failed."""
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg

    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield


def _refuse_newer_data(history: MigrationLoader) -> None:
    """Every change to what is stored comes with a migration, so an unknown one marks it."""
    for app, name in history.applied_migrations.keys() - history.disk_migrations.keys():
        if app in history.migrated_apps:
            raise ImproperlyConfigured(
                f"This data is from a newer release of Parlour ({app}.{name}), and was left "
                "untouched. Upgrade Parlour, or restore a backup."
            )


def _keep_a_copy(history: MigrationLoader) -> None:
    applied = history.applied_migrations.keys()
    if connection.vendor != "sqlite" or not applied or applied >= history.graph.nodes.keys():
        return
    # Named for how far it had come, so that retrying a half-done upgrade spares the first copy.
    copy = settings.DATA_DIR / f"before-upgrade-{len(applied)}.sqlite3"
    try:
        copy_database(copy)
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(
            f"Can't keep a copy of the database, so it was not upgraded: {error}"
        ) from None
    print(f"Upgrading the database. The old one is kept as {copy}", file=sys.stderr)
