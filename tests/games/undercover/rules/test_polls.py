from games.undercover import moves
from tests.games.undercover.table import Table


def idle(table):
    return [seat for seat in table.everyone if table.game.is_idle(table.state, seat)]


def test_each_round_has_a_poll_among_the_living_which_the_end_answers():
    table = Table("UDRRR")
    game = table.game
    assert game.poll(table.state) is None
    table.start().point_out(table.eve)
    poll = game.poll(table.state)
    assert (poll.number, poll.choices) == (2, (1, 2, 3, 4))
    table.point_out(table.ana)
    assert (game.poll(table.state), game.poll_answers(table.state)) == (None, ())
    table.ana.guesses("Urn")
    assert [(a.number, a.right) for a in game.poll_answers(table.state)] == [(1, {1}), (2, {1})]


def test_a_player_is_idle_once_they_have_guessed_and_taken_their_revenge():
    table = Table(avenger=1).start()
    table.point_out(table.ana)
    assert idle(table) == []
    table.ana.guesses("Urn")
    assert idle(table) == []
    table.ana.taps(moves.TakeAlong(table.eve))
    assert idle(table) == [table.ana, table.eve]


def test_a_ghost_is_not_idle():
    table = Table(ghosts=True).start()
    table.point_out(table.eve)
    assert idle(table) == []
