"""FAM in a room whose clocks are doubled, or whose players are on a call."""

from dataclasses import replace

from games.fam import moves
from games.fam.game import Fam
from games.fam.screens.scenes import Dusk
from rooms.contract.parts import Sheet, Tap
from rooms.contract.table import Table as Seats
from tests.games.fam.table import MANUAL, Table
from tests.games.table import Onlooker, said


class SlowTable(Table):
    slow_clocks = True


def labels(onlooker):
    return {said(part.label) for part in onlooker.sees(Tap | Sheet)}


def test_every_clock_is_doubled_and_the_words_follow():
    table = SlowTable(screen_reads=True).lock_in()
    assert table.clocks == {"Next identity": 16}
    table.read(1)
    assert table.clocks == {"Next identity": 8}
    table.read()
    table.host.taps(moves.StartWith(table.ana))
    assert table.clocks == {"Timer": 60}
    table.ana.unmasks(table.ben)
    assert labels(table.host) > {"20 more seconds", "10-minute endgame"}
    table.host.taps(moves.ExtendGather())
    table.host.taps(moves.StartEndgame())
    assert table.clocks == {"Gather": 40, "Endgame": 600}
    assert table.tv.sees(Dusk) == [Dusk(narrated=False)]
    table.host.taps(moves.SkipGather())
    table.ana.adopts(table.cleo, table.dad, table.eve)
    assert table.clocks["Timer"] == 60
    assert said(table.tv.screen.moment.detail) == "One attempt each, 60 seconds."


def test_the_manual_timer_is_doubled_too():
    table = SlowTable(timer=MANUAL).start()
    table.ben.taps(moves.KeepTime("reset"))
    assert table.clocks == {"Timer": 60}


def test_the_set_up_states_the_doubled_turn(parlour):
    briefing = Fam().setup(moves.SetUp(), Seats((1, 2, 3, 4, 5, 6), slow_clocks=True))
    assert "60 s" in said(briefing.summary)


def test_on_a_call_nobody_is_told_to_move_whisper_or_put_their_phone_down():
    table = Table().lock_in()
    tv = Onlooker(table, replace(table.tv.viewer, apart=True))
    assert (tv.headline, tv.screen.prompt.line) == (f"Listen to {table.reader!r}", "")
    table.read()
    table.host.taps(moves.StartWith(table.ana))
    table.ana.unmasks(table.ben)
    assert (tv.headline, tv.screen.prompt.line) == ("Welcome to Ana’s Family", "")
    assert "whisper" not in said(tv.screen.prompt.why)
