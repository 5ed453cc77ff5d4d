import pytest

from games.undercover import moves
from games.undercover.screens.parts import Rounds, Words
from games.undercover.state import Ending, Format
from rooms.contract.parts import Lineup, Note
from tests.games.table import refused, said
from tests.games.undercover.table import Table


@pytest.fixture
def caught(table):
    table.point_out(table.ana)
    return table


@pytest.fixture
def both_wrong(caught):
    table = caught
    table.ana.guesses("Ketle")
    table.point_out(table.dad, table.ben)
    table.ben.guesses("Toaster")
    return table


def points(table):
    return [table.points[player] for player in table.everyone]


def story_told(table):
    (rounds,) = table.tv.sees(Rounds)
    return [" ".join(map(said, chapter.lines)) for chapter in rounds.chapters]


def test_nothing_is_revealed_of_a_civilian_not_even_which_kind():
    decoy, regular = Table("UDRRR").start(), Table("URDRR").start()
    for table in decoy, regular:
        table.point_out(table.ben)
    assert (decoy.shown_as_out, decoy.round, decoy.points) == ({"Ben": ""}, 2, None)
    assert decoy.host.screen == regular.host.screen


def test_an_undercover_who_is_out_is_revealed_and_gets_a_guess(caught):
    assert caught.tv.headline == "Ana was Undercover!"
    assert caught.waiting_for == (caught.ana,)


def test_nobody_else_can_make_that_guess(caught):
    for other in caught.ben, caught.host:
        with refused("Only the Undercover"):
            other.taps(moves.TypeGuess("Kettle"))


def test_the_guesser_confirms_their_spelling_and_can_change_it(caught):
    with refused():
        caught.ana.taps(moves.ConfirmGuess())
    caught.ana.taps(moves.TypeGuess("Ketle"))
    assert caught.ana.headline == "Is it spelt right?"
    assert said(caught.ana.sees(Words)[0].words) == "Your guess, Ketle"
    assert "Ketle" not in repr(caught.host.screen)
    caught.ana.presses(moves.ChangeGuess())
    assert caught.ana.offers == [moves.TypeGuess("Ketle")]
    caught.ana.guesses("Kettle")
    assert caught.state.ending is Ending.WORD_GUESSED


def test_a_guess_has_one_to_sixty_characters(caught):
    caught.ana.taps(moves.TypeGuess("x" * 60))
    with refused("too long"):
        caught.ana.taps(moves.TypeGuess("x" * 61))
    with refused("empty"):
        caught.ana.taps(moves.TypeGuess(" "))


def test_a_right_guess_wins_at_once_for_all_the_undercovers(caught):
    caught.ana.guesses("kettle")
    assert caught.tv.headline == "The Undercovers win!"
    assert story_told(caught) == ["Ana was voted out. Guessed “kettle”: right!"]
    assert points(caught) == [6 + 5, 6 + 3, 3, 3, 3, 3, 3]


def test_after_a_wrong_guess_the_table_learns_only_that_and_plays_on(caught):
    caught.ana.guesses("Teapot")
    assert (caught.round, said(caught.tv.screen.moment.title)) == (2, "Ana guessed wrong")
    for onlooker in caught.host, caught.ana:
        assert "Teapot" not in repr(onlooker.screen)
        assert "Kettle" not in repr(onlooker.screen)
    with refused():
        caught.ana.taps(moves.TypeGuess("Kettle"))


def test_the_civilians_win_when_the_last_undercover_guesses_wrong(both_wrong):
    assert both_wrong.tv.headline == "The Civilians win!"
    assert sorted(points(both_wrong)) == [0, 3 + 3, 3 + 6, *[6 + 6] * 3, 6 + 6 + 5]


def test_the_last_undercover_can_still_win_with_their_guess():
    table = Table("URR").start()
    table.point_out(table.ana)
    table.ana.guesses("Kettle")
    assert points(table) == [6 + 5, 3, 3]


def test_a_forfeit_goes_on_without_a_guess_even_if_one_was_typed(caught):
    caught.ana.taps(moves.TypeGuess("Kettle"))
    assert caught.host.must_confirm(moves.Forfeit())
    caught.host.taps(moves.Forfeit())
    caught.point_out(caught.ben)
    caught.host.taps(moves.Forfeit())
    assert (caught.state.ending, caught.host.offers) == (Ending.ALL_CAUGHT, [])


def test_the_undercovers_win_once_they_are_as_many_as_the_civilians_decoys_included(table):
    table.point_out(table.dad, table.eve)
    assert table.points is None
    table.point_out(table.felix)
    assert said(table.tv.screen.prompt.hint) == "They have overpowered the rest."
    assert [said(who.screen.prompt.eyebrow) for who in (table.ana, table.cleo)] == [
        "You won!",
        "Game over",
    ]
    assert sorted(points(table)) == [0, 0, 0, 0, 0, 9 + 6, 9 + 6 + 5]


def test_the_end_shows_both_words_every_role_and_the_rounds_with_their_guesses(both_wrong):
    tv = both_wrong.tv
    assert both_wrong.ana.sees(Words) == [tv.screen.prompt.card]
    assert said(tv.screen.prompt.card.words) == "The word, Kettle, The Decoy word, Teapot"
    roles = [said(badge.caption) for badge in tv.sees(Lineup)[0].badges]
    assert roles == ["Undercover"] * 2 + ["Civilian"] * 5
    assert tv.sees(Lineup)[0].decoys == (3,)
    assert story_told(both_wrong) == [
        "Ana was voted out. Guessed “Ketle”: wrong.",
        "Dad was voted out.",
        "Ben was voted out. Guessed “Toaster”: wrong.",
    ]


def test_the_end_tells_each_rounds_format_and_who_left_or_was_drawn_out():
    table = Table("URRRR")
    table.eve.leaves()
    assert table.ben.sees(Lineup) == table.tv.sees(Lineup) != []
    table.start()
    tie = moves.Tie((table.cleo, table.dad))
    table.open_vote().host.taps(tie)
    table.wait(3)
    table.host.taps(tie)
    drawn = table.at(table.state.out)
    table.host.taps(moves.VoteOut(drawn))
    table.rig_round(Format.VERB_ROUND, table.ana)
    table.point_out(table.ben)
    assert story_told(table) == [f"Eve left. {drawn!r} was drawn out.", "Ben was voted out."]
    chapters = table.tv.sees(Rounds)[0].chapters
    assert [said(chapter.card.name) for chapter in chapters] == ["Clue Word", "Verb Round"]


def test_count_it_turns_the_result_and_the_scores_follow(both_wrong):
    table = both_wrong
    assert table.host.must_confirm(moves.CountIt(table.ana))
    table.host.taps(moves.CountIt(table.ana))
    assert points(table) == [6 + 5, 6 + 6, 6, 3, 6, 6, 6]
    assert [line.split(": ")[-1] for line in story_told(table)[::2]] == ["right!", "wrong."]
    hiding = [moves.HideGuess(table.ana), moves.HideGuess(table.ben)]
    assert table.host.offers == [moves.UndoCountIt(), *hiding]


def test_count_it_can_be_undone(both_wrong):
    table, before = both_wrong, both_wrong.state
    with refused():
        table.host.taps(moves.UndoCountIt())
    table.host.taps(moves.CountIt(table.ana))
    table.host.presses(moves.UndoCountIt())
    assert table.state == before


def test_only_a_guess_that_was_made_can_be_counted(both_wrong):
    with refused("no such guess"):
        both_wrong.host.taps(moves.CountIt(both_wrong.dad))


def test_a_guess_cannot_be_counted_before_the_end(caught):
    caught.ana.guesses("Ketle")
    with refused():
        caught.host.taps(moves.CountIt(caught.ana))


def test_a_dud_is_flagged_once_and_not_by_an_onlooker(both_wrong):
    with refused():
        both_wrong.tv.taps(moves.FlagDud())
    both_wrong.dad.taps(moves.FlagDud())
    with refused():
        both_wrong.eve.taps(moves.FlagDud())


@pytest.mark.parametrize(("roles", "words"), [("URRRR", 1), ("UDRRR", 2)])
def test_the_decoy_word_is_shown_only_if_somebody_held_it(roles, words):
    table = Table(roles).start()
    table.point_out(table.ana)
    table.host.taps(moves.Forfeit())
    (shown,) = table.ana.sees(Words)
    assert [word for _label, word in shown.words] == ["Kettle", "Teapot"][:words]


def test_a_player_who_is_voted_out_is_told_so_until_the_end(table):
    def is_told(player):
        return any("You’re out" in said(note.text) for note in player.sees(Note))

    table.point_out(table.dad)
    assert [player for player in table.everyone if is_told(player)] == [table.dad]
    assert is_told(table.open_vote().dad)
