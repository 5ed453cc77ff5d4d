import pytest

from games.fam import moves
from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.state import WhoStarts
from tests.games.fam.table import Table
from tests.games.table import refused
from tests.support.party import FamRoom


@pytest.fixture
def table():
    return Table(screen_reads=True).lock_in()


def on_the_billboard(onlooker):
    (billboard,) = onlooker.sees(Billboard)
    return billboard.says


def test_every_identity_is_shown_twice_in_the_same_order_and_then_the_list_is_gone(table):
    shown = table.read()
    assert shown[:6] == shown[6:]
    assert sorted(shown[:6]) == sorted(player.identity for player in table.everyone)
    assert isinstance(table.state, WhoStarts)
    assert table.deadline is None


def test_after_a_warning_each_has_four_seconds_on_every_screen(table):
    table.wait(7.9)
    assert table.tv.headline == "Eyes on the screen"
    table.wait(0.1)
    first = on_the_billboard(table.tv)
    table.wait(3.9)
    assert {on_the_billboard(player) for player in table.everyone} == {first}
    table.wait(0.1)
    assert on_the_billboard(table.tv) != first


def test_nobody_is_the_reader_and_only_the_host_can_hurry(table):
    assert table.waiting_for == ()
    assert table.ana.offers == []
    with refused("Only the host"):
        table.ana.taps(moves.ReadNext())
    with refused():
        table.host.taps(moves.NameReader(table.ana))
    table.host.presses(moves.ReadNext())
    assert table.clocks == {"Next identity": 4}


@pytest.mark.parametrize("seen", [1, 6, 7, 12])
def test_when_the_owner_of_the_one_on_show_leaves_the_next_gets_its_full_time(table, seen):
    whole = Table(screen_reads=True).lock_in().read()
    current = table.read(seen)[-1]
    table.wait(3)
    next(player for player in table.everyone if player.identity == current).leaves()
    rest = [name for name in whole[seen:] if name != current]
    if rest:
        assert table.clocks == {"Next identity": 4}
    assert [part.says for part in table.tv.sees(Billboard)] + table.read() == rest


def test_a_page_holds_only_the_current_identity_through_a_reload_a_pause_and_an_outage(parlour):
    room = FamRoom().deal(screen_reads="on").lock_in()
    cast = room.state.cast
    first, second = (cast.identities[seat] for seat in room.state.order[:2])

    def on_the_tv():
        html = room.tv.page.html
        return [name for name in cast.identities.values() if name in html]

    assert on_the_tv() == []
    room.wait(8)
    assert on_the_tv() == on_the_tv() == [first]
    room.wait(1)
    room.tv.taps("pause")
    room.wait(600)
    assert on_the_tv() == []
    room.tv.taps("resume")
    assert (on_the_tv(), room.tv.page.clock) == ([first], 3)
    room.wait(3600)
    assert (on_the_tv(), room.tv.page.clock) == ([second], 4)


def test_the_lesson_shows_no_reader_and_the_narrator_skips_that_card(parlour):
    room = FamRoom()
    room.tv.taps("set_up", screen_reads="on")
    lesson = room.tv.taps("deal")
    assert lesson.texts(".lesson [data-silent] h2") == ["See the list twice"]
    assert "Hear" not in lesson.text()
