"""No move or pick is lost or doubled when sockets are cut and the server is killed. A short run."""

from dataclasses import replace

from tests.proofs.survival.audit import audit
from tests.proofs.survival.databases import on_sqlite
from tests.proofs.survival.ordeal import Ordeal

REPEAT = (
    "INSERT INTO rooms_move (match_id, at, seat, verb, detail)"
    " SELECT match_id, at, seat, verb, detail FROM rooms_move WHERE verb = 'read_next' LIMIT 1"
)
DAMAGE = {
    "DELETE FROM rooms_move WHERE verb = 'read_next'": "confirmed and is lost",
    REPEAT: "never sent",
    "UPDATE rooms_move SET detail = '{\"head\": 99}' WHERE verb = 'ask'": "never sent",
    "UPDATE rooms_device SET taps = taps - 1": "confirmed and is lost",
    "UPDATE rooms_device SET taps = taps + 1": "taps are counted",
    "UPDATE rooms_match SET points = NULL": "did not end",
    'UPDATE rooms_device SET "table" = NULL': "dealt 2 times at 1 tables",
    "DELETE FROM rooms_watcherpick": ") was confirmed and is lost",
    "UPDATE rooms_watcherpick SET seat = 99": "is stored, and was never sent",
    "UPDATE rooms_match SET picks = '[]'": "are not those stored",
    "DELETE FROM rooms_group": "was kept as 0 groups",
    "DELETE FROM rooms_member WHERE id = 1": "people are not the room's",
    "DELETE FROM rooms_pastgame WHERE id = 1": "are not the finished games",
    "UPDATE rooms_pastgame SET snapshot = '{}'": "are not the finished games",
    "UPDATE rooms_appearance SET points = points + 1": "are not those scored",
}


def test_no_move_is_lost_or_applied_twice_and_the_audit_would_notice(data_dir):
    with on_sqlite(data_dir) as (server, database):
        ordeal = Ordeal(server, games=2, at_once=2, most_players=3, moves_per_kill=45, seed=1).run()
        server.stop()
        assert "Traceback" not in server.output
        for event in ("kills", "cut", "doubled", "raced", "delayed", "echoed", "refused", "split"):
            assert ordeal.tally[event], event
        assert ordeal.tally["kept"]
        assert list(audit(database, ordeal.diaries, ordeal.watchers)) == []

        for damage, complaint in DAMAGE.items():
            database.execute(damage)
            assert complaint in "\n".join(audit(database, ordeal.diaries, ordeal.watchers)), damage
            database.rollback()
        told_twice = [replace(diary, confirmed=diary.confirmed * 2) for diary in ordeal.diaries]
        assert "confirmed 2 times" in "\n".join(audit(database, told_twice, ()))
