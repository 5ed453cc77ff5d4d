from games.fam import moves
from tests.games.fam.table import Table


def poll(table):
    return table.game.poll(table.state)


def right_picks(table):
    return {answer.number: answer.right for answer in table.game.poll_answers(table.state)}


def test_there_is_a_new_pick_each_time_the_families_halve_and_none_between_the_last_two():
    table = Table(12)
    assert poll(table) is poll(table.lock_in()) is None
    table.read()
    assert poll(table).choices == table.everyone
    table.host.taps(moves.StartWith(table.ana))
    numbers = []
    for rival in table.everyone[1:]:
        if open := poll(table):
            assert open.choices == table.state.families.heads
        numbers.append(open and open.number)
        assert right_picks(table) == {}
        table.ana.adopts(rival)
    assert numbers == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, None]
    assert right_picks(table) == {1: {1}, 2: {1}, 3: {1}}


def test_the_endgame_closes_the_pick_and_a_shared_win_makes_both_heads_right(table):
    table.ana.adopts(table.ben)
    table.cleo.adopts(table.dad)
    table.host.taps(moves.StartEndgame())
    assert poll(table) is None
    table.wait(300)
    table.host.taps(moves.ShareWin())
    assert right_picks(table) == {2: {1, 3}, 3: {1, 3}}


def test_a_pick_stays_right_when_the_family_wins_under_its_successors(table):
    table.eve.adopts(table.felix)
    table.ana.adopts(table.ben, table.cleo)
    for leaver in table.ana, table.eve, table.ben:
        leaver.leaves()
    table.cleo.adopts(table.dad, table.felix)
    assert right_picks(table)[2] == {table.ana, table.ben, table.cleo}


def test_only_the_adopted_are_idle(table):
    table.ana.adopts(table.ben)
    assert [each for each in table.everyone if table.game.is_idle(table.state, each)] == [table.ben]
