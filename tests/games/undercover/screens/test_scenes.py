import pytest

from games.undercover import moves
from games.undercover.screens.parts import Suspects
from games.undercover.state import Format
from rooms.rendering.html import draw
from tests.games.table import said
from tests.games.undercover.table import Table


def verdict(table):
    shown = table.tv.screen.moment.scene.verdict
    return said(shown.stamp), shown.guess, shown.line


def test_a_regular_and_a_decoy_get_the_same_stamp_and_the_same_sounds():
    decoy, regular = Table("UDRRR").start(), Table("URDRR").start()
    for table in decoy, regular:
        table.point_out(table.ben)
    assert verdict(decoy) == ("Civilian", None, "civilian-out")
    assert draw(decoy.tv.screen.moment) == draw(regular.tv.screen.moment)


def test_nothing_is_heard_before_the_stamp_that_foretells_it(table):
    table.point_out(table.dad)
    civilian = table.tv.screen.moment
    table.point_out(table.ana)
    undercover = table.tv.screen.moment
    assert verdict(table) == ("Undercover", None, "caught")
    assert (civilian.cue, civilian.line) == (undercover.cue, undercover.line) == ("suspense", "")


def test_a_guess_is_typed_out_only_once_the_game_is_over(table):
    table.point_out(table.ana)
    table.ana.guesses("Boiler")
    assert verdict(table) == ("Wrong guess", None, "wrong-guess")
    table.point_out(table.ben)
    table.ben.guesses("<Urn>")
    assert verdict(table) == ("Wrong guess", "<Urn>", "end-all-caught")
    assert "&lt;Urn&gt;" in draw(table.tv.screen.moment)
    table.host.taps(moves.CountIt(table.ana))
    assert verdict(table) == ("Right!", "Boiler", "end-word-guessed")


@pytest.mark.parametrize(
    ("leaves", "stamp"), [(False, "Civilian"), (True, "Case closed")], ids=["voted out", "left"]
)
def test_an_end_without_a_guess_is_stamped_too(leaves, stamp):
    table = Table("URR").start()
    table.ben.leaves() if leaves else table.point_out(table.ben)
    assert verdict(table) == (stamp, None, "end-overpowered")
    assert stamp in draw(table.tv.screen.moment)


def test_the_end_lights_the_winners_and_calls_everyone_what_their_stamp_did():
    table = Table("UDRRR").start()
    table.point_out(table.ana)
    table.ana.guesses("Boiler")
    (line,) = table.tv.sees(Suspects)
    placards = [(said(badge.caption), badge.mark) for badge in line.badges]
    assert placards == [("Undercover", "")] + [("Civilian", "lit")] * 4
    assert line.decoys == (2,)


@pytest.mark.parametrize("format", Format)
def test_the_music_stops_for_the_clues_and_the_narrator_calls_the_format(table, format):
    table.rig_round(format, table.eve)
    prompt = table.tv.screen.prompt
    assert (prompt.music, prompt.line.replace("-", "_")) == ("silence", format)
