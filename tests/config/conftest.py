import gc
import os
import sys
from unittest import mock

import django
import pytest
from django.db import connection

from config import cli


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
