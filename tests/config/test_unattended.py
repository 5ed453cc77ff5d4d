"""What a real server does with nobody looking after it."""

import sqlite3
from contextlib import closing

from tests.config.commands import client, query, submit
from tests.support.pages import Page
from tests.support.server import Server, until


def test_a_locked_database_can_be_read_and_a_tap_gets_try_again(data_dir):
    with Server(data_dir) as server, client(server.url) as host:
        page = submit(host, "/", "/host", {}).headers["Location"]
        lock = Page(host.get(page).text).form("lock").data()
        with closing(sqlite3.connect(data_dir / "parlour.sqlite3")) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert host.get(page).status_code == 200
            refused = host.post(page, data=lock)
        assert refused.status_code == 503
        assert "Try again" in Page(refused.text).headline
        assert host.post(page, data=lock).is_redirect


def test_idle_rooms_go_without_anyone_visiting(data_dir):
    database, server = data_dir / "parlour.sqlite3", Server(data_dir)
    with server, client(server.url) as host:
        submit(host, "/", "/host", {"table": "practice"})
    query(database, "UPDATE rooms_room SET changed_at = changed_at - 24 * 3600")
    assert len(query(database, "SELECT name FROM rooms_player")) == 6
    with server:
        until(lambda: not query(database, "SELECT name FROM rooms_player"), "the sweep")
