import pytest

from games.fam import moves
from games.fam.state import DecidedBy, Stage
from tests.games.fam.table import MANUAL, Table
from tests.games.table import refused, said


@pytest.fixture
def tied():
    """Ana with Ben, Cleo with Dad and Eve with Felix at zero, and Grandma alone."""
    table = Table(7).start()
    table.ana.adopts(table.ben)
    table.cleo.adopts(table.dad)
    table.eve.adopts(table.felix)
    table.run_out_the_endgame()
    return table


def result(table):
    return table.state.winners, table.state.decided_by


def give_ages(table, *ages):
    for player, age in zip(table.everyone, ages, strict=False):
        player.is_aged(age)


@pytest.mark.parametrize("timer", [None, MANUAL])
def test_after_five_minutes_the_largest_family_wins(timer):
    table = Table(timer=timer).start()
    table.ben.adopts(table.cleo)
    table.host.taps(moves.StartEndgame())
    table.wait(299)
    assert table.clocks["Endgame"] == 1
    table.wait(1)
    assert result(table) == ((table.ben,), DecidedBy.SIZE)


def test_size_counts_every_branch_and_not_only_a_heads_own_adoptions():
    table = Table(7).start()
    table.cleo.adopts(table.dad)
    table.ben.adopts(table.cleo)
    table.ana.adopts(table.ben)
    table.eve.adopts(table.felix, table.grandma)
    table.run_out_the_endgame()
    assert result(table) == ((table.ana,), DecidedBy.SIZE)


def test_the_endgame_starts_once_and_at_any_time_in_play(table):
    table.ana.unmasks(table.ben)
    table.host.presses(moves.StartEndgame())
    with refused():
        table.host.taps(moves.StartEndgame())


def test_the_endgame_runs_through_questions_gather_time_and_sudden_death(table):
    table.ana.adopts(table.ben, table.cleo, table.dad)
    table.ana.asks(table.eve)
    table.host.taps(moves.StartEndgame())
    table.wait(20)
    assert not table.eve.must_confirm(moves.Answer(True))
    table.eve.answers(correct=True)
    table.wait(5)
    assert table.clocks == {"Gather": 5, "Endgame": 275}
    table.wait(274)
    assert table.state.stage is Stage.SUDDEN_DEATH
    table.wait(1)
    assert result(table) == ((table.ana,), DecidedBy.SIZE)


@pytest.fixture
def asking_at_zero():
    table = Table(timer=MANUAL).start()
    table.ben.adopts(table.cleo)
    table.ana.adopts()
    table.ana.asks(table.ben)
    table.run_out_the_endgame()
    table.wait(60)
    return table


@pytest.mark.parametrize(("correct", "winner"), [(True, "Ana"), (False, "Ben")])
def test_a_guess_awaiting_its_answer_at_zero_still_counts(asking_at_zero, correct, winner):
    table = asking_at_zero
    assert said(table.ben.screen.prompt.eyebrow) == "Time’s up, but this guess counts"
    assert table.ben.must_confirm(moves.Answer(correct))
    table.ben.answers(correct=correct)
    table.wait(0)
    assert table.tv.headline == f"{winner}’s Family wins!"


def test_cancelling_that_guess_earns_no_other(asking_at_zero):
    asking_at_zero.ana.taps(moves.CancelGuess())
    asking_at_zero.wait(0)
    assert result(asking_at_zero) == ((asking_at_zero.ben,), DecidedBy.SIZE)


def test_ages_are_asked_only_of_the_tied_families(tied):
    assert tied.waiting_for == tied.everyone[:6]
    assert not tied.game.is_deserted(tied.state)
    assert (tied.ben.offers, tied.grandma.offers) == ([moves.GiveAge(tied.ben)], [])
    with refused("isn’t needed"):
        tied.grandma.is_aged(80)


def test_a_tie_in_size_goes_to_the_highest_total_age(tied):
    give_ages(tied, 60, 5, 33, 33, 10, 40)
    assert result(tied) == ((tied.cleo,), DecidedBy.TOTAL_AGE)
    assert "ages add up to most" in said(tied.tv.screen.prompt.hint)


def test_a_tie_in_ages_goes_to_the_youngest_member_of_those_still_tied(tied):
    give_ages(tied, 30, 30, 50, 10, 40, 4)
    assert result(tied) == ((tied.cleo,), DecidedBy.YOUNGEST)


def test_it_is_the_youngest_member_who_decides_and_not_the_oldest(table):
    table.ana.adopts(table.ben, table.cleo)
    table.dad.adopts(table.eve, table.felix)
    table.run_out_the_endgame()
    give_ages(table, 70, 10, 10, 45, 40, 5)
    assert result(table) == ((table.dad,), DecidedBy.YOUNGEST)


def test_a_tie_after_all_three_steps_is_shared_by_those_still_tied(tied):
    give_ages(tied, 50, 10, 30, 30, 10, 50)
    assert result(tied) == ((tied.ana, tied.eve), DecidedBy.SHARED)
    assert tied.tv.headline == "The Families of Ana, Eve share the win!"
    assert [tied.points[player] for player in tied.everyone] == [10, 5, 2, 0, 10, 5, 0]


@pytest.mark.parametrize("age", [None, 0, 121])
def test_a_blank_or_impossible_age_is_not_counted(tied, age):
    give_ages(tied, 1, 120)
    with refused("from 1 to 120"):
        tied.cleo.is_aged(age)


def test_an_age_is_given_once_and_only_by_its_owner_or_the_host(tied):
    with refused("your own age"):
        tied.ana.taps(moves.GiveAge(tied.ben, 9))
    assert moves.GiveAge(tied.ben) in tied.host.offers
    tied.host.taps(moves.GiveAge(tied.ben, 9))
    with refused("isn’t needed"):
        tied.ben.is_aged(90)


def test_the_host_can_call_a_shared_win_if_someone_will_not_say(tied):
    give_ages(tied, 60, 50)
    assert tied.host.must_confirm(moves.ShareWin())
    tied.host.taps(moves.ShareWin())
    assert result(tied) == ((tied.ana, tied.cleo, tied.eve), DecidedBy.SHARED)


def test_ages_are_never_shown_and_not_kept(tied):
    give_ages(tied, 117, 117, 117, 117, 117)
    assert not any("117" in repr(who.screen) for who in (tied.host, *tied.everyone))
    tied.felix.is_aged(118)
    assert "117" not in tied.game.codec.dump(tied.state)


def test_a_player_who_leaves_the_tie_break_leaves_their_family_smaller(tied):
    give_ages(tied, 90, 90, 20, 20, 30)
    tied.ben.leaves()
    assert (tied.waiting_for, tied.ben in tied.state.ages) == ((tied.felix,), False)
    tied.felix.is_aged(30)
    assert result(tied) == ((tied.eve,), DecidedBy.TOTAL_AGE)


def test_leavers_who_break_the_tie_in_size_end_the_game_with_no_ages(tied):
    tied.ben.leaves()
    tied.cleo.leaves()
    assert result(tied) == ((tied.eve,), DecidedBy.SIZE)


def test_cancelling_a_guess_asks_first_only_when_it_would_end_the_game(table):
    table.host.taps(moves.StartEndgame())
    table.ana.asks(table.ben)
    assert not table.ana.must_confirm(moves.CancelGuess())
    table.wait(300)
    assert table.ana.must_confirm(moves.CancelGuess())
    assert table.host.must_confirm(moves.CancelGuess())
