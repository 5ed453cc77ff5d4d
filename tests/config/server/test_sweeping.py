from tests.config.commands import client, query, submit
from tests.support.server import Server, until

PLAYERS = "SELECT name FROM rooms_player UNION SELECT name FROM rooms_group"
OLD_GROUP = """
    INSERT INTO rooms_group (slug, name, keeps_results, link_hash, used_at, game, options, switches)
    VALUES ('old', 'Friday lot', 1, '', 0, 'fam', '{}', '{}')"""


def test_idle_rooms_and_unused_groups_go_without_anyone_visiting(data_dir):
    """It has a server of its own, because opening any room sweeps too."""
    database, server = data_dir / "parlour.sqlite3", Server(data_dir)
    with server, client(server.url) as host:
        submit(host, "/", "/host", {"table": "practice"})
    query(database, "UPDATE rooms_room SET changed_at = changed_at - 24 * 3600")
    assert query(database, PLAYERS)
    query(database, OLD_GROUP)
    with server:
        until(lambda: not query(database, PLAYERS), "the sweep")
