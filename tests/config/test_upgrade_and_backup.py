import shutil
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config.data_dir import open_data_dir
from tests.bots import play_game
from tests.config.commands import parlour, query
from tests.support import decks
from tests.support.groups import Friends, make_deck
from tests.support.party import UndercoverRoom
from tests.support.server import Server

MOVES = "SELECT count(*) FROM rooms_move"


def dump(database):
    with closing(connect(database)) as opened:
        return list(opened.iterdump())


def undo_a_migration(database):
    query(database, "DROP TABLE django_session")
    query(database, "DELETE FROM django_migrations WHERE app = 'sessions'")


def test_a_game_backed_up_in_the_middle_is_restored_upgraded_and_played_to_its_end(
    data_dir, tmp_path
):
    backup = tmp_path / "saturday.sqlite3"
    database = data_dir / "parlour.sqlite3"

    def lose_the_data_and_restore(count):
        if backup.exists() or query(database, MOVES)[0][0] < 8:
            return
        assert parlour("backup", backup, "--data-dir", data_dir).returncode == 0
        server.kill()
        for file in filter(Path.is_file, list(data_dir.iterdir())):
            file.unlink()
        undo_a_migration(backup)  # As if an older release had made it.
        shutil.copy(backup, database)
        server.start()

    with Server(data_dir) as server:
        result = play_game(server.url, "fam", 6, seed=1, between_moves=lose_the_data_and_restore)

    assert result.winner.endswith("Family wins!")
    assert 8 <= query(backup, MOVES)[0][0] < query(database, MOVES)[0][0]
    assert backup.stat().st_mode & 0o077 == 0

    assert query(database, "SELECT * FROM django_session") == []
    (kept,) = data_dir.glob("before-upgrade-*.sqlite3")
    assert str(kept) in server.output
    assert dump(kept) == dump(backup)


def test_data_from_a_newer_release_is_refused_untouched(sqlite_file, refusal_to_serve):
    def files():
        """Returns the data folder's contents, after moving SQLite's log into its main file."""
        assert query(sqlite_file, "PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
        paths = Path(sqlite_file).parent.iterdir()
        data = (path for path in paths if not path.name.endswith(("-wal", "-shm", ".lock")))
        return {path: path.read_bytes() for path in data}

    history = MigrationRecorder(connection)
    history.record_applied("rooms", "9999_later")
    try:
        open_data_dir()  # A release that stored data has also stored its secret key.
        before = files()
        assert "from a newer release of Parlour (rooms.9999_later)" in refusal_to_serve()
        assert files() == before
    finally:
        history.record_unapplied("rooms", "9999_later")


def test_a_backup_holds_what_is_committed_and_nothing_half_written(sqlite_file, tmp_path):
    with closing(connect(sqlite_file, isolation_level=None)) as writer:
        writer.execute("INSERT INTO auth_group (name) VALUES ('WHOLE')")
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("INSERT INTO auth_group (name) VALUES ('HALF')")
        call_command("backup", tmp_path / "backup")
    ours = "SELECT name FROM auth_group WHERE name IN ('WHOLE', 'HALF')"
    assert query(tmp_path / "backup", ours) == [("WHOLE",)]


def test_a_backup_brings_back_a_deleted_group_with_its_phones_games_and_decks(
    sqlite_file, fixed_time_and_chance, tmp_path
):
    decks.stock()
    room = UndercoverRoom()
    room.start(decks=[make_deck(room.tv.client, "Rocks", "pairs", "Chalk, Flint")]).finish()
    friends = Friends.kept_in(room)
    league, file = friends.league, friends.download()
    call_command("backup", tmp_path / "backup")
    friends.at("/settings").tries("delete")
    assert friends.client.get(friends.path).status_code == 404

    with closing(connect(tmp_path / "backup")) as backup, closing(connect(sqlite_file)) as live:
        backup.backup(live)
    assert (friends.league, friends.download()) == (league, file)
    assert friends.at(on="Ana").page.headline == "Friday lot"


def test_a_backup_never_replaces_a_file(sqlite_file, tmp_path):
    (tmp_path / "precious").write_text("kept")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", tmp_path / "precious")
    assert (tmp_path / "precious").read_text() == "kept"


def test_a_backup_to_a_missing_folder_says_so(sqlite_file, tmp_path):
    with pytest.raises(CommandError, match=r"Can't write .*: No such file or directory"):
        call_command("backup", tmp_path / "missing" / "backup")


def test_a_backup_of_postgresql_is_left_to_pg_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "vendor", "postgresql")
    with pytest.raises(CommandError, match="pg_dump"):
        call_command("backup", tmp_path / "backup")
