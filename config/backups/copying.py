import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.db import connection


class CopyFailed(Exception):
    """Its text is the cause, as the system or SQLite put it."""


def copy_database(target: Path) -> None:
    """A copy of one instant, even while others write. It appears whole or not at all."""
    connection.ensure_connection()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(partial)) as copy:
                connection.connection.backup(copy)
            partial.replace(target)
    except OSError as error:
        raise CopyFailed(error.strerror) from error
    except sqlite3.Error as error:
        raise CopyFailed(error) from error
