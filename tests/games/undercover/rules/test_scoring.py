from games.undercover import moves
from games.undercover.state import Format, Way
from tests.games.undercover.table import Table


def vote(table, *ballots):
    table.open_vote()
    for voter, suspect in ballots:
        voter.votes(suspect)
    table.wait(8)


def test_a_right_vote_scores_even_if_the_table_disagrees_and_the_first_one_clinches_it():
    table = Table("URRRR", way=Way.ON_PHONES).start()
    ana, ben, cleo, dad, eve = table.everyone
    vote(table, (ben, ana), (ana, eve), (cleo, eve), (dad, eve), (eve, dad))
    assert table.points is None
    vote(table, (ana, ben), (dad, ben), (cleo, ana), (dad, ana), (ben, ana))
    ana.guesses("Toaster")
    assert table.points == {ana: 3, ben: 3 + 3 + 6, cleo: 3 + 6 + 5, dad: 3 + 6, eve: 6}


def test_when_the_table_points_a_catch_counts_for_all_and_the_first_civilian_to_speak_is_first():
    table = Table("RURR").start()
    table.rig_round(Format.CLUE_WORD, table.ben)
    table.point_out(table.ben)
    table.host.taps(moves.Forfeit())
    assert list(table.points.values()) == [3 + 6, 0, 3 + 6 + 5, 3 + 6]


def test_leaving_while_still_in_forfeits_the_rounds_already_won():
    table = Table("URRRR").start()
    table.point_out(table.eve)
    table.ana.leaves()
    assert list(table.points.values()) == [0, 6, 6, 6, 6]
