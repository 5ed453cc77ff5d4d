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


def test_a_drain_that_could_not_work_gets_one_line(refusal_to_serve, settings):
    assert (
        refusal_to_serve("--graceful-timeout", "-1")
        == "parlour: --graceful-timeout must be 0 or more seconds."
    )
    settings.REDIS_URL = "redis://127.0.0.1"
    line = refusal_to_serve("--graceful-timeout", "60", "--workers", "2")
    assert line.startswith("parlour: --graceful-timeout is for a worker with a port of its own.")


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


@pytest.mark.parametrize("command", [("-m", "config"), ("manage.py",)])
def test_a_backup_of_a_mistyped_folder_is_refused_and_makes_nothing(tmp_path, command):
    typo = tmp_path / "dtaa"
    command = (sys.executable, *command)
    run = parlour("backup", tmp_path / "copy", command=command, PARLOUR_DATA_DIR=str(typo))
    assert f"There is no Parlour data in {typo}. Check --data-dir" in refusal(run)
    assert list(tmp_path.iterdir()) == []


def test_an_export_from_a_folder_that_is_not_parlours_is_refused(tmp_path):
    assert "no Parlour data" in refusal(parlour("--data-dir", tmp_path, "export_pairs"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("arguments", ["help", "check", "import_pairs --help"])
def test_a_command_that_needs_no_data_makes_no_folder(tmp_path, arguments):
    run = parlour("--data-dir", tmp_path / "data", *arguments.split())
    assert (run.returncode, run.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_an_import_makes_the_folder(tmp_path):
    (tmp_path / "pairs.csv").write_text("Wok,Zither\n")
    data = tmp_path / "data"
    run = parlour("--data-dir", data, "import_pairs", tmp_path / "pairs.csv", "--pack", "Ours")
    assert run.returncode == 0, run.stderr
    assert "Zither" in parlour("--data-dir", data, "export_pairs").stdout


def test_a_second_server_on_a_folder_says_where_the_first_is(server):
    for port in (0, server.port):
        run = parlour("--data-dir", server.data_dir, "--host", "127.0.0.1", "--port", port)
        assert (
            f"already running on the data in {server.data_dir}, "
            f"at {server.url} (process {server.process.pid})"
        ) in refusal(run)


def test_manage_py_finds_the_settings(tmp_path):
    manage = (sys.executable, "manage.py")
    run = parlour("check", command=manage, PARLOUR_DATA_DIR=str(tmp_path), PARLOUR_DEBUG="yes")
    assert "PARLOUR_DEBUG must be 1 or 0." in run.stderr


def test_no_model_lacks_its_migration(db):
    call_command("makemigrations", "--check")


def test_a_clone_knows_its_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert parlour("--version").stdout == f"parlour {version}\n"
