import socket
import sys
import tomllib

import pytest
from django.core.management import call_command

from tests.config.commands import ANY_PORT, parlour, query, refusal
from tests.support.server import ROOT


@pytest.fixture
def deaf_address():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield "{}:{}".format(*deaf.getsockname())


def test_a_taken_port_gets_one_line(refusal_to_serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal_to_serve("--port", str(port))
    assert f"Can't listen on 127.0.0.1 port {port}: Address already in use." in line


def test_workers_without_redis_get_one_line(refusal_to_serve):
    line = refusal_to_serve("--workers", "2")
    assert line.startswith("parlour: Several workers need Redis")


def test_a_redis_that_does_not_answer_gets_one_line(refusal_to_serve, settings, deaf_address):
    settings.REDIS_URL = f"redis://:hunter2@{deaf_address}"
    line = refusal_to_serve()
    assert line.startswith("parlour: Can't use the Redis at REDIS_URL")
    assert "hunter2" not in line


def test_a_database_that_does_not_answer_gets_one_line(tmp_path, deaf_address):
    url = f"postgres://me:hunter2@{deaf_address}/x"
    line = refusal(parlour("--data-dir", tmp_path, *ANY_PORT, DATABASE_URL=url))
    assert line.startswith("parlour: Can't use the database at DATABASE_URL")
    assert "hunter2" not in line


def test_a_management_command_prepares_a_new_data_folder(prepared):
    assert query(prepared / "parlour.sqlite3", "SELECT count(*) FROM games_wordpair") >= [(150,)]
    assert not list(prepared.glob("before-upgrade*"))


def test_manage_py_finds_the_settings(tmp_path):
    manage = (sys.executable, "manage.py")
    run = parlour("check", command=manage, PARLOUR_DATA_DIR=str(tmp_path), PARLOUR_DEBUG="yes")
    assert "PARLOUR_DEBUG must be 1 or 0." in run.stderr


def test_no_model_lacks_its_migration(db):
    call_command("makemigrations", "--check")


def test_a_clone_knows_its_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert parlour("--version").stdout == f"parlour {version}\n"
