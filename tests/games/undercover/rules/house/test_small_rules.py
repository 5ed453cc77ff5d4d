"""Discussion, the spoken last guess, chosen formats, the quick game and Ghosts."""

import pytest

from games.undercover import moves
from games.undercover.rules import rounds
from games.undercover.state import Ending, Format, Way
from rooms.contract.table import Viewer
from tests.games.table import Onlooker, refused
from tests.games.undercover.table import Table


@pytest.fixture
def haunted():
    """A vote is open on five phones, and Eve is a Ghost."""
    table = Table("UDRRR", ghosts=True).start()
    table.point_out(table.eve)
    table.host.taps(moves.SwitchWay(Way.ON_PHONES))
    return table.open_vote()


@pytest.mark.parametrize("minutes", [1, 2, 3])
def test_a_discussion_comes_between_the_clues_and_the_vote(minutes):
    table = Table(discussion=minutes).start()
    table.host.presses(moves.CallVote())
    assert (table.tv.headline, table.clocks) == ("Talk it over", {"Until the vote": minutes * 60})
    table.wait(minutes * 60)
    assert table.tv.headline == "Get ready to point"


def test_the_host_can_cut_a_discussion_short_and_a_tie_brings_no_other():
    table = Table(discussion=3).start()
    table.host.presses(moves.CallVote())
    table.open_vote().host.taps(moves.Tie((1, 2)))
    assert table.tv.headline == "Get ready to point"


@pytest.mark.parametrize("minutes", [-1, 4])
def test_a_discussion_of_another_length_is_refused(minutes):
    with refused("1, 2 or 3 minutes"):
        Table.dealt(5, discussion=minutes)


@pytest.mark.parametrize("holder", [None, 3])
def test_a_spoken_guess_is_typed_by_whoever_holds_the_phone(holder):
    table = Table("UDRRR", spoken_guess=True).start()
    table.point_out(table.ana)
    phone = Onlooker(table, Viewer(holder, frozenset([1, 2, 3]), shared=True))
    assert table.waiting_for == ()
    with refused("Only the Undercover"):
        table.eve.taps(moves.TypeGuess("Kettle"))
    assert phone.offers == [moves.TypeGuess()]
    phone.taps(moves.TypeGuess("Kettle"))
    phone.presses(moves.ConfirmGuess())
    assert table.state.ending is Ending.WORD_GUESSED


@pytest.mark.parametrize("format", sorted(set(Format) - {Format.CLUE_WORD}))
def test_a_format_that_the_host_took_out_is_never_drawn(format):
    table = Table.dealt(5, **{f"no_{format}": True}).start()
    assert set(rounds.allowed_formats(table.story)) == set(Format) - {format}


def test_an_undercover_who_lasts_a_quick_game_wins():
    table = Table("UDRRRRR", last_round=2).start()
    table.point_out(table.eve)
    assert table.points is None
    table.point_out(table.dad)
    assert (table.state.ending, table.state.winners) == (Ending.OUTLASTED, (table.ana,))


def test_the_civilians_can_win_in_the_last_round_and_a_leaver_does_not_end_it():
    table = Table("UDRRRRR", last_round=1).start()
    table.eve.leaves()
    table.point_out(table.ana)
    table.ana.guesses("Urn")
    assert table.state.ending is Ending.ALL_CAUGHT


@pytest.mark.parametrize(("players", "undercovers", "fewest"), [(5, 1, 1), (11, 2, 3), (12, 2, 4)])
def test_a_quick_game_that_is_too_short_is_told_the_limit(players, undercovers, fewest):
    with refused(f"at least {fewest} round"):
        Table.dealt(players, undercovers=undercovers, last_round=fewest - 1)
    Table.dealt(players, undercovers=undercovers, last_round=fewest)


def test_a_ghost_is_waited_for_can_decide_a_vote_and_is_no_suspect(haunted):
    table = haunted
    with refused("isn’t in this vote"):
        table.ana.votes(table.eve)
    table.all_vote(table.ben, table.ana, table.ana, table.ben)
    assert table.waiting_for == (table.eve,)
    table.eve.presses(moves.Vote(table.ana))
    assert table.tv.headline == "Ana has most votes"


def test_a_ghost_who_leaves_is_not_waited_for(haunted):
    table = haunted
    table.all_vote(table.ben, table.ana, table.ana, table.ana)
    table.eve.leaves()
    assert table.tv.headline == "Ana has most votes"


def test_a_ghost_who_leaves_takes_their_vote_with_them(haunted):
    table = haunted
    table.eve.votes(table.ana)
    table.all_vote(table.ben, table.ana, table.ana, table.ben)
    table.eve.leaves()
    assert table.tv.headline == "It’s a tie"


def test_a_player_who_left_is_no_ghost(haunted):
    haunted.dad.leaves()
    assert haunted.waiting_for == (1, 2, 3, 5)
