import pytest

from games.undercover import moves
from games.undercover.state import Clues, Ending, Format, Pointing, Voting, Way
from tests.games.undercover.table import Table


def test_a_leaver_is_out_without_a_guess_revealed_if_undercover_and_the_round_goes_on(table):
    table.dad.leaves()
    table.ana.leaves()
    assert table.shown_as_out == {"Dad": "", "Ana": "Undercover"}
    assert isinstance(table.state, Clues)
    assert table.round == 1


def test_the_civilians_win_when_the_last_undercover_leaves(phones):
    phones.ana.leaves()
    assert phones.state.ending is Ending.ALL_CAUGHT


def test_the_undercovers_win_when_too_many_civilians_leave(table):
    for player in table.dad, table.eve, table.felix:
        player.leaves()
    assert table.state.ending is Ending.OVERPOWERED


def test_a_leaver_scores_nothing_when_their_side_wins(phones):
    phones.ben.leaves()
    phones.ana.leaves()
    assert list(phones.points.values()) == [0, 0, 6, 6, 6]


def test_nobody_waits_for_a_leaver_to_look_at_their_card():
    table = Table("URRRR")
    for player in table.ana, table.ben, table.cleo:
        player.taps(moves.GotIt())
    table.cleo.leaves()
    assert table.state.ready == (table.ana, table.ben)
    table.dad.taps(moves.GotIt())
    table.eve.leaves()
    assert table.round == 1


def test_when_the_starter_leaves_the_next_seat_starts(table):
    table.rig_round(Format.CLUE_WORD, table.grandma)
    table.grandma.leaves()
    assert table.tv.headline == "Ana starts"


def test_charades_moves_on_when_the_actor_leaves_and_skips_others_who_have(table):
    table.rig_round(Format.CHARADES, table.dad)
    table.dad.taps(moves.StartCharades())
    table.wait(4)
    table.eve.leaves()
    assert table.clocks == {"Act!": 4}
    table.dad.leaves()
    assert table.tv.headline == "Felix, get ready"


def test_votes_by_and_for_a_leaver_are_dropped_and_the_rest_stand(phones):
    phones.ana.votes(phones.eve)
    phones.ben.votes(phones.ana)
    phones.eve.votes(phones.ana)
    phones.eve.leaves()
    assert phones.state.votes == {phones.ben: phones.ana}


def test_the_vote_closes_when_the_last_to_vote_leaves(phones):
    phones.ana.votes(phones.ben)
    for voter in phones.ben, phones.cleo, phones.dad:
        voter.votes(phones.ana)
    phones.eve.leaves()
    assert phones.tv.headline == "Ana has most votes"


def test_the_table_votes_again_only_if_the_leaver_had_most_votes():
    table = Table("URRRRR").start()
    table.host.taps(moves.SwitchWay(Way.ON_PHONES))
    table.open_vote().ana.votes(table.ben)
    table.host.taps(moves.CloseVote())
    table.cleo.leaves()
    assert table.tv.headline == "Ben has most votes"
    table.ben.leaves()
    table.wait(3)
    assert (table.state, table.round) == (Voting(table.story, ()), 1)


def test_a_tie_already_shown_is_open_to_all_again_if_one_of_the_tied_leaves(phones):
    phones.all_vote(phones.ben, phones.cleo, phones.ben, phones.cleo, phones.ana)
    phones.cleo.leaves()
    phones.wait(3)
    assert phones.state == Voting(phones.story, ())


@pytest.mark.parametrize(("tied", "left"), [((4, 5, 6), (5, 6)), ((4, 5), ()), ((5, 6), (5, 6))])
def test_a_second_vote_is_between_the_tied_who_remain_or_else_open_to_all(table, tied, left):
    table.open_vote().host.taps(moves.Tie(tied))
    table.wait(3)
    table.dad.leaves()
    table.wait(3)
    assert table.state == Pointing(table.story, left)


def test_a_caught_undercover_who_leaves_forfeits_the_guess(table):
    table.point_out(table.ana)
    table.ana.leaves()
    assert (table.round, len(table.story.exits)) == (2, 1)


@pytest.mark.parametrize(
    ("guess", "ending"), [("Kettle", Ending.WORD_GUESSED), ("Urn", Ending.ALL_CAUGHT)]
)
def test_a_guess_already_earned_is_made_before_a_leaver_can_end_the_game(table, guess, ending):
    table.point_out(table.ana)
    table.ben.leaves()
    table.ana.guesses(guess)
    assert table.state.ending is ending


def test_leaving_changes_nothing_for_a_player_who_is_out_or_a_game_that_is_over(table):
    table.point_out(table.dad)
    before = table.state
    table.dad.leaves()
    assert table.state == before
    table.point_out(table.eve, table.felix)
    before = table.state
    table.ana.leaves()
    assert table.state == before


def test_a_leavers_vote_is_dropped_from_the_tally_and_no_longer_decides_it():
    table = Table("UDRRRRR", way=Way.ON_PHONES).start().open_vote()
    ana, ben, cleo, dad = table.everyone[:4]
    table.all_vote(ben, ana, ben, ana, ben, cleo, dad)
    assert table.state.out == ben
    question = table.game.question(table.state)

    table.eve.leaves()
    assert table.eve not in table.state.votes
    assert (table.state.leaders, table.state.out) == ((ana, ben), None)
    assert table.game.question(table.state) != question


def test_a_tally_stands_when_the_leavers_vote_did_not_decide_it(phones):
    ana, ben = phones.everyone[:2]
    phones.all_vote(ben, ana, ana, ana, ana)
    phones.eve.leaves()
    assert (len(phones.state.votes), phones.state.out) == (4, ana)
