import pytest

from games.undercover import moves
from rooms import models
from rooms.contract.parts import Sheet, Tap
from tests.games.table import refused, said
from tests.games.undercover.table import Table
from tests.support.party import UndercoverRoom


def can_ask(viewer):
    return moves.DontKnow() in [tap.move for tap in viewer.sees(Tap)]


def test_every_role_has_the_same_button_behind_a_question():
    table = Table()
    assert len({player.screen.taps for player in table.everyone}) == 1
    assert isinstance(table.ana.screen.taps[0], Sheet)
    assert can_ask(table.ana)
    assert not can_ask(table.host)


@pytest.mark.parametrize("asker", [1, 3, 4])
def test_asking_changes_no_other_screen_and_names_nobody(asker):
    table = Table()
    others = [table.tv, table.host, *(each for each in table.everyone if each != asker)]

    def everything_else():
        return [o.screen for o in others], table.waiting_for, table.game.question(table.state)

    before = everything_else()
    assert table.game.wants_redeal(table.state) is None
    table.at(asker).taps(moves.DontKnow())
    assert everything_else() == before
    request = said(table.game.wants_redeal(table.state))
    assert request == "Someone doesn’t know their word, and asks for a redeal."


def test_it_lasts_until_the_first_player_is_voted_out(table):
    table.eve.leaves()
    table.dad.taps(moves.DontKnow())
    assert can_ask(table.open_vote().cleo)
    table.host.taps(moves.VoteOut(table.felix))
    assert not can_ask(table.cleo)
    assert table.game.wants_redeal(table.state) is None
    with refused():
        table.cleo.taps(moves.DontKnow())


def test_the_log_has_no_seat_and_other_players_forms_still_work(parlour):
    room = UndercoverRoom().deal()
    bens_form = room.ben.page.form("got_it").data()
    room.ana.taps("dont_know")
    assert models.Move.objects.get(verb="dont_know").seat is None
    assert not room.ben.post(bens_form).notice
    assert room.state.ready == (2,)
