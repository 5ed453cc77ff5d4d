import shutil
import sys
from contextlib import closing
from sqlite3 import connect

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.bots import play_game
from tests.config.commands import parlour, query, refusal
from tests.support.server import Server

TABLES = "SELECT name FROM sqlite_master"


def test_a_copy_is_kept_before_migrating(data_dir):
    database = data_dir / "parlour.sqlite3"
    query(database, "DROP TABLE django_session")
    query(database, "DELETE FROM django_migrations WHERE app = 'sessions'")
    with closing(connect(database)) as old:
        before = list(old.iterdump())

    run = parlour("--data-dir", data_dir, "clearsessions")

    (copy,) = data_dir.glob("before-upgrade-*.sqlite3")
    assert run.returncode == 0
    assert str(copy) in run.stderr
    assert ("django_session",) in query(database, TABLES)
    with closing(connect(copy)) as kept:
        assert list(kept.iterdump()) == before


def test_data_from_a_newer_release_is_refused_untouched(data_dir):
    query(
        data_dir / "parlour.sqlite3",
        "INSERT INTO django_migrations (app, name, applied) VALUES ('rooms', '9999_later', '2099')",
    )
    before = {path: path.read_bytes() for path in data_dir.iterdir()}
    line = refusal(parlour("--data-dir", data_dir, "--host", "127.0.0.1", "--port", 0))
    assert "from a newer release of Parlour (rooms.9999_later)" in line
    assert {path: path.read_bytes() for path in data_dir.iterdir()} == before


def test_a_game_backed_up_in_the_middle_is_restored_and_played_to_its_end(started_before, tmp_path):
    data_dir = started_before()
    backup, restored_moves = tmp_path / "saturday.sqlite3", []
    moves = "SELECT count(*) FROM rooms_move"

    def lose_the_disk_and_restore(count):
        if restored_moves or query(data_dir / "parlour.sqlite3", moves)[0][0] < 8:
            return
        assert parlour("backup", backup, "--data-dir", data_dir).returncode == 0
        server.kill()
        shutil.rmtree(data_dir)
        data_dir.mkdir()
        shutil.copy(backup, data_dir / "parlour.sqlite3")
        restored_moves.append(query(backup, moves)[0][0])
        server.start()

    with Server(data_dir) as server:
        result = play_game(server.url, "fam", 6, seed=1, between_moves=lose_the_disk_and_restore)

    assert result.winner.endswith("Family wins!")
    assert 8 <= restored_moves[0] < query(data_dir / "parlour.sqlite3", moves)[0][0]
    assert backup.stat().st_mode & 0o077 == 0


def test_manage_py_backs_up_what_is_committed_and_nothing_half_written(data_dir, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    with closing(connect(data_dir / "parlour.sqlite3", isolation_level=None)) as writer:
        writer.execute("INSERT INTO rooms_oldcode (code, retired_at) VALUES ('WHOLE', 0)")
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("INSERT INTO rooms_oldcode (code, retired_at) VALUES ('HALF', 0)")
        manage = (sys.executable, "manage.py")
        run = parlour("backup", backup, command=manage, PARLOUR_DATA_DIR=str(data_dir))
    assert run.returncode == 0, run.stderr
    assert query(backup, "SELECT code FROM rooms_oldcode") == [("WHOLE",)]


def test_a_backup_never_replaces_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "vendor", "sqlite")
    (tmp_path / "precious").write_text("kept")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", tmp_path / "precious")
    assert (tmp_path / "precious").read_text() == "kept"


def test_a_backup_to_a_missing_folder_says_so(db, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "vendor", "sqlite")
    with pytest.raises(CommandError, match=r"Can't write .*: No such file or directory"):
        call_command("backup", tmp_path / "missing" / "backup")


def test_a_backup_of_postgresql_is_left_to_pg_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "vendor", "postgresql")
    with pytest.raises(CommandError, match="pg_dump"):
        call_command("backup", tmp_path / "backup")
