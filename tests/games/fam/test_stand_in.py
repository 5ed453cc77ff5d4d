import pytest

from games.fam.stand_in import meant
from tests.support.solo import SoloRoom

NAMES = ["Ludwig van Beethoven", "Harry Kane", "Harry Styles", "Beyoncé"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("beyonce", "Beyoncé"),
        ("bethoven", "Ludwig van Beethoven"),
        ("harry stiles", "Harry Styles"),
        ("Kane", "Harry Kane"),
        ("van", None),
        ("Batman", None),
    ],
)
def test_a_stand_in_forgives_spelling_but_not_another_name(typed, name):
    assert meant(typed, NAMES) == name


def test_stand_ins_guess_names_from_the_list_and_answer_honestly(parlour):
    guessed, checked = None, set()
    for stored in SoloRoom("fam").play():
        state = stored.match.state
        if state.phase != "play":
            continue
        if guessed and state.answered and state.answered.number == guessed[0]:
            _turn, asked, guess = guessed
            assert state.answered.correct == (state.cast.identities[asked] == guess)
            checked.add(state.answered.correct)
        if guess := getattr(state.turn, "guess", None):
            assert guess in state.cast.identities.values()
            guessed = state.turns, state.turn.asked, guess
    assert checked == {True, False}
