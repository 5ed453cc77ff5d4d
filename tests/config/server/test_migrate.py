"""A first start that is cut short, or that meets another, leaves a folder that works."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.config.commands import ANY_PORT, parlour, query, refusal
from tests.support.services import PostgreSQL

# Django has made the tables of `rooms`, and is about to note that it has.
CUT_SHORT = """
import os
from django.db.migrations.recorder import MigrationRecorder
from config.cli import main

record = MigrationRecorder.record_applied

def stop(self, app, name):
    if (app, name) == {at!r}:
        {how}
    record(self, app, name)

MigrationRecorder.record_applied = stop
main()
"""
ENGLISH_PAIRS = (
    "SELECT count(*) FROM games_wordpair JOIN games_pack p ON p.id = pack_id WHERE language = 'en'"
)


def cut_short(data, how, at=("rooms", "0001_initial"), **env):
    command = (sys.executable, "-c", CUT_SHORT.format(how=how, at=at))
    return parlour("--data-dir", data, *ANY_PORT, command=command, **env)


@pytest.fixture
def assert_is_finished(prepared):
    def check(data, **env):
        run = parlour("--data-dir", data, "export_pairs", **env)
        assert run.returncode == 0, run.stderr
        [(shipped,)] = query(prepared / "parlour.sqlite3", ENGLISH_PAIRS)
        assert len(run.stdout.splitlines()) == 1 + shipped

    return check


def test_ctrl_c_gets_one_line_and_the_next_start_finishes(tmp_path, assert_is_finished):
    line = refusal(cut_short(tmp_path, "raise KeyboardInterrupt"))
    assert line == "parlour: Stopped while starting. The next start finishes the job."
    assert_is_finished(tmp_path)


def test_a_first_start_on_postgresql_may_be_killed(tmp_path, assert_is_finished):
    with PostgreSQL() as postgresql:
        assert cut_short(tmp_path, "os._exit(9)", DATABASE_URL=postgresql.url).returncode == 9
        assert_is_finished(tmp_path, DATABASE_URL=postgresql.url)


def test_tables_that_an_earlier_release_left_unrecorded_are_made_again(
    tmp_path, assert_is_finished
):
    database = tmp_path / "parlour.sqlite3"
    query(database, "CREATE TABLE django_migrations (id integer PRIMARY KEY, app, name, applied)")
    query(database, "CREATE TABLE django_content_type (id integer PRIMARY KEY)")
    assert_is_finished(tmp_path)


def test_an_upgrade_may_be_killed_and_loses_nothing(data_dir, assert_is_finished):
    database = data_dir / "parlour.sqlite3"
    query(database, "INSERT INTO auth_group (name) VALUES ('Ours')")
    query(database, "DROP TABLE django_session")
    query(database, "DELETE FROM django_migrations WHERE app = 'sessions'")
    assert cut_short(data_dir, "os._exit(9)", at=("sessions", "0001_initial")).returncode == 9
    assert_is_finished(data_dir)
    assert ("Ours",) in query(database, "SELECT name FROM auth_group")


def test_first_starts_at_the_same_moment_take_turns(tmp_path, assert_is_finished):
    with ThreadPoolExecutor() as together:
        runs = together.map(lambda _: parlour("--data-dir", tmp_path, "migrate"), range(3))
        assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 3
    assert_is_finished(tmp_path)
