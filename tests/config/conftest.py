import gc
import os
import shutil
import sys
from unittest import mock

import django
import pytest
from django.db import connection

from config import cli


@pytest.fixture(scope="session")
def started_before(prepared, server, tmp_path_factory):
    """Makes a data folder whose static files are already collected, for a quicker start."""

    def data_dir():
        folder = shutil.copytree(prepared, tmp_path_factory.mktemp("started") / "data")
        shutil.copytree(server.data_dir / "static", folder / "static", dirs_exist_ok=True)
        return folder

    return data_dir


@pytest.fixture
def sqlite_file(transactional_db):
    """The test database, for another connection to open. `make test-postgres` leaves these out."""
    return connection.settings_dict["NAME"]


@pytest.fixture
def refusal_to_serve(monkeypatch, capsys):
    """Runs `parlour` in this process, for the one line with which it gives up."""
    monkeypatch.setattr(django, "setup", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)

    def line(*flags):
        monkeypatch.setattr(sys, "argv", ["parlour", "--host", "127.0.0.1", "--port", "0", *flags])
        with mock.patch.dict(os.environ), pytest.raises(SystemExit) as exited:
            cli.main()
        assert capsys.readouterr() == ("", "")
        (only,) = exited.value.code.splitlines()
        return only

    return line
