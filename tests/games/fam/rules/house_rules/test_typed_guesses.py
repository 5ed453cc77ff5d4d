import pytest
from django.apps import apps

from games.fam import moves
from games.fam.screens.house_rules.typed_guesses import SpeechBubble
from games.fam.state import Finished
from rooms.contract.table import Viewer
from tests.games.fam.table import Table
from tests.games.table import Onlooker, refused
from tests.support.party import FamRoom


@pytest.fixture
def table():
    return Table(typed_guesses=True).start()


def on_show(table):
    screens = (table.tv, table.host, *table.everyone)
    return [bubble.guess for screen in screens for bubble in screen.sees(SpeechBubble)]


def test_a_guess_is_typed_with_the_clock_stopped_and_only_then_answered(table):
    table.ana.asks(table.ben)
    table.wait(100)
    assert table.ana.headline == "Type who Ben is"
    assert table.ben.offers == []
    with refused():
        table.ben.answers(correct=True)
    table.ana.taps(moves.TypeGuess(" Elvis "))
    assert on_show(table) == ["Elvis"] * 8
    with refused():
        table.ana.taps(moves.TypeGuess("Cher"))
    table.ben.presses(moves.Answer(False))
    assert table.turn == table.ben


@pytest.mark.parametrize("correct", [True, False])
def test_once_answered_it_is_never_shown_again_even_by_an_undo(table, correct):
    table.ana.guesses(table.ben, "Elvis")
    table.ben.answers(correct=correct)
    assert "Elvis" not in table.game.codec.dump(table.state)
    table.host.presses(moves.UndoAnswer())
    assert on_show(table) == []
    table.ben.presses(moves.Answer(not correct))


def test_a_cancelled_guess_is_gone_and_the_next_must_be_typed_afresh(table):
    table.ana.guesses(table.ben, "Elvis")
    table.ana.presses(moves.CancelGuess())
    table.ana.asks(table.ben)
    assert table.is_typing
    assert on_show(table) == []


def test_the_host_hides_a_guess_with_one_tap_and_it_is_still_answered(table):
    table.ana.guesses(table.ben, "Something rude")
    assert not table.host.must_confirm(moves.HideGuess())
    table.host.taps(moves.HideGuess())
    assert "rude" not in table.game.codec.dump(table.state)
    table.ben.presses(moves.Answer(False))


def test_the_host_or_a_shared_phone_can_type_for_the_guesser_but_no_rival_can(table):
    table.ana.asks(table.ben)
    with refused("another player"):
        table.ben.taps(moves.TypeGuess("Elvis"))
    shared = Onlooker(table, Viewer(seats=frozenset([1, 2]), shared=True))
    asked = table.state
    for typist in table.host, table.cleo.hosting, shared:
        table.state = asked
        assert moves.TypeGuess() in typist.offers
        typist.taps(moves.TypeGuess("Elvis"))
        typist.presses(moves.Answer(True))


def test_a_guess_begun_before_the_endgames_zero_counts(table):
    table.host.taps(moves.StartEndgame())
    table.ana.asks(table.ben)
    table.wait(300)
    table.ana.taps(moves.TypeGuess("Elvis"))
    table.ben.answers(correct=True)
    table.wait(0)
    assert isinstance(table.state, Finished)
    assert table.state.winners == (table.ana,)


def test_without_the_house_rule_nothing_can_be_typed():
    table = Table().start()
    table.ana.asks(table.ben)
    with refused():
        table.ana.taps(moves.TypeGuess("Elvis"))


def test_the_limit_is_stated_a_refusal_keeps_the_text_and_it_stays_text(parlour):
    room = FamRoom().start(typed_guesses="on")
    assert "Up to 40 characters" in room.ana.taps("ask", head=2).text()
    too_long = room.ana.tries("type_guess", guess="x" * 41)
    assert "40 characters" in too_long.notice
    assert too_long.form("type_guess").filled == {"guess": "x" * 41}
    room.ana.taps("type_guess", guess="<i>Elvis</i>")
    assert room.tv.page.text(".typed-guess b") == "<i>Elvis</i>"


def test_a_pause_covers_it_and_once_answered_it_is_stored_nowhere(parlour):
    def is_stored():
        tables = [
            *apps.get_app_config("rooms").get_models(),
            *apps.get_app_config("games").get_models(),
        ]
        return "Elvis" in str([list(table.objects.values()) for table in tables])

    room = FamRoom().start(typed_guesses="on")
    room.ana.taps("ask", head=2)
    room.ana.taps("type_guess", guess="Elvis")
    assert is_stored()
    assert "Elvis" not in room.tv.taps("pause").html
    assert "Elvis" in room.tv.taps("resume").html
    room.ben.taps("answer", correct=False)
    assert not is_stored()


def test_a_family_friendly_room_screens_guesses_and_write_ins(parlour):
    room = FamRoom().switch(family_friendly=True).deal(typed_guesses="on")
    assert room.ana.tries("write_in", identity="Mr Shit").notice
    room.lock_in().read().tv.taps("start_with", head=1)
    room.ana.taps("ask", head=2)
    assert room.ana.tries("type_guess", guess="Mr Shit").notice
    room.ana.taps("type_guess", guess="Dick Van Dyke")
