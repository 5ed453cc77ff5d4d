import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.db import connection


def copy_database(target: Path) -> None:
    """A copy of one instant, even while others write. It appears whole or not at all."""
    connection.ensure_connection()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder, "partial")
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as copy:
            connection.connection.backup(copy)
        partial.replace(target)
