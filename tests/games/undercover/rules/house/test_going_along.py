"""The Lovers and the Avenger, who take another player out with them."""

import pytest

from games.undercover import moves
from games.undercover.screens.house.parts import Bulletins
from games.undercover.screens.parts import Dossier
from games.undercover.state import Ending
from tests.games.table import refused, said
from tests.games.undercover.table import Table

ANA, BEN, CLEO, DAD, EVE = range(1, 6)


def bulletins(viewer):
    return [said(line.text) for part in viewer.sees(Bulletins) for line in part.lines]


def out(table):
    return [(exit.seat, exit.how) for exit in table.story.exits]


@pytest.mark.parametrize(("rule", "fewest"), [("lovers", 6), ("avenger", 5)])
def test_a_table_too_small_is_told_the_limit(rule, fewest):
    with refused(f"at least {fewest} players"):
        Table.dealt(fewest - 1, **{rule: True})
    assert Table.dealt(fewest, **{rule: True}).story.house.has_rules


def test_every_card_has_the_same_lines_and_the_same_taps():
    table = Table(lovers=(ANA, DAD), avenger=DAD)
    told = [[said(text) for _, text in each.sees(Dossier)[0].lines] for each in table.everyone]
    plain = ["Nobody", "Not you"]
    assert told == [["Dad", "Not you"], plain, plain, ["Ana", "It’s you"], plain, plain, plain]
    assert len({(each.screen.prompt, each.screen.taps) for each in table.everyone}) == 1


def test_a_lover_follows_the_other_out_and_every_screen_says_why():
    table = Table("UDRRRRR", lovers=(CLEO, DAD)).start()
    table.point_out(DAD)
    assert (out(table), table.round) == ([(DAD, "voted"), (CLEO, "heartbroken")], 2)
    assert bulletins(table.tv) == bulletins(table.eve) == ["Cleo loved Dad, and is out too."]
    assert said(table.tv.screen.moment.title) == "Dad, Cleo are out"


def test_the_end_is_checked_only_once_both_are_out():
    table = Table("UURRR", lovers=(ANA, CLEO)).start()
    table.point_out(CLEO)  # For a moment, two Undercovers face two Civilians.
    table.ana.guesses("Urn")
    assert (table.points, table.round) == (None, 2)


def test_two_undercover_lovers_each_get_a_guess_and_a_right_one_comes_first():
    table = Table(lovers=(ANA, BEN)).start()
    table.point_out(ANA)
    first = table.game.question(table.state)
    table.ana.guesses("Urn")
    assert table.game.question(table.state) != first
    table.ben.guesses("Kettle")
    assert table.state.ending is Ending.WORD_GUESSED
    assert bulletins(table.tv) == ["Ana, Ben were the Lovers."]


def test_a_lover_who_leaves_the_room_takes_nobody_along():
    table = Table("UDRRRRR", lovers=(CLEO, DAD)).start()
    table.cleo.leaves()
    table.point_out(EVE)
    assert out(table) == [(CLEO, "left"), (EVE, "voted")]


def test_the_avenger_takes_a_player_of_their_choice():
    table = Table("UDRRRRR", avenger=DAD).start()
    table.point_out(DAD)
    assert table.tv.headline == "Dad is the Avenger!"
    with refused("another player"):
        table.eve.taps(moves.TakeAlong(ANA))
    with refused("still in"):
        table.dad.taps(moves.TakeAlong(DAD))
    assert table.dad.must_confirm(moves.TakeAlong(EVE))
    table.dad.taps(moves.TakeAlong(EVE))
    assert (out(table), table.round) == ([(DAD, "voted"), (EVE, "taken")], 2)
    assert bulletins(table.tv) == ["Dad took Eve along."]


def test_an_undercover_avenger_guesses_first_and_an_undercover_victim_guesses_too():
    table = Table(avenger=ANA).start()
    table.point_out(ANA)
    table.ana.guesses("Urn")
    table.ana.taps(moves.TakeAlong(BEN))
    table.ben.guesses("Pot")
    assert table.state.ending is Ending.ALL_CAUGHT
    assert bulletins(table.tv) == ["Ana was the Avenger."]


def test_an_avenger_who_follows_a_lover_out_takes_nobody():
    table = Table("UDRRRRR", lovers=(CLEO, DAD), avenger=DAD).start()
    table.point_out(CLEO)
    assert table.round == 2


@pytest.mark.parametrize(
    "give_up", [lambda table: table.dad.leaves(), lambda table: table.host.presses(moves.Forfeit())]
)
def test_an_absent_avenger_holds_nobody_up(give_up):
    table = Table("UDRRRRR", avenger=DAD).start()
    table.point_out(DAD)
    give_up(table)
    assert (out(table), table.round) == ([(DAD, "voted")], 2)


def test_an_avenger_who_leaves_before_guessing_is_not_waited_for():
    table = Table(avenger=ANA).start()
    table.point_out(ANA)
    table.ana.leaves()
    assert table.round == 2


def test_the_avenger_still_chooses_after_someone_else_leaves():
    table = Table("URRRR", avenger=DAD).start()
    table.point_out(DAD)
    table.eve.leaves()
    table.cleo.leaves()
    table.dad.taps(moves.TakeAlong(ANA))
    table.ana.guesses("Urn")
    assert table.state.ending is Ending.ALL_CAUGHT


def test_if_nobody_is_left_the_civilians_have_lost():
    table = Table("URRRRR", lovers=(ANA, BEN), avenger=CLEO).start()
    table.point_out(6, EVE, DAD, CLEO)
    table.cleo.taps(moves.TakeAlong(BEN))
    assert table.tv.headline == "Ana was Undercover!"
    table.ana.guesses("Urn")
    assert (table.state.ending, table.state.winners) == (Ending.NOBODY_LEFT, (ANA,))
    assert table.tv.headline == "The Undercovers win!"
