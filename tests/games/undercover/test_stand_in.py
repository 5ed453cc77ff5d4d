from random import Random

from games.undercover import moves, stand_in
from games.undercover.screens.house.parts import ClueLine, Statement
from games.undercover.screens.parts import Dossier
from rooms.contract.parts import Prompt, Screen, Tap
from rooms.contract.table import Person
from rooms.contract.words import _

NO_WORD = _("Undercover")


def choices(word, clues, *offers):
    """Returns every move that a stand-in with this word may make, after these seats' clues."""
    slips = tuple(
        Statement(
            (ClueLine((), round=1, kind="typed" if clue else "passed", text=clue),),
            person=Person(seat, "", 0),
            lit=False,
            stamp=None,
        )
        for seat, clue in enumerate(clues, start=1)
    )
    card, taps = Dossier(_(""), _(""), word), tuple(Tap("", move) for move in offers)
    screen = Screen(Prompt(_("")), (card, *slips), taps)
    return {stand_in.decide(screen, (), Random(seed)).move for seed in range(60)}


def test_a_clue_is_true_of_the_stand_ins_word_and_adds_something():
    clues = {move.clue for move in choices("Cat", ["Starts with C"], moves.Clue())}
    assert clues == {"Ends in T", "3 letters", "Has the letter A", "Has the letter T"}


def test_an_undercover_bluffs_from_an_earlier_clue():
    assert choices(NO_WORD, ["Ends in T", "Purrs"], moves.Clue()) == {
        moves.Clue("Has the letter T")
    }


def test_a_false_clue_draws_the_vote_before_a_pass_and_a_pass_before_an_echo():
    clues = ["Purrs", "Starts with C", "Has the letter C", "", "ends in g"]
    for suspects in (5, 4, 3):
        votes = map(moves.Vote, range(1, suspects + 1))
        assert choices("Cat", clues, *votes) == {moves.Vote(suspects)}


def test_a_caught_undercover_tries_what_the_learner_let_slip():
    assert choices(NO_WORD, ["Cat", "3 letters"], moves.TypeGuess()) == {moves.TypeGuess("Cat")}
