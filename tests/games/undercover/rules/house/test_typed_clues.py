import pytest

from games.undercover import moves
from games.undercover.screens.house.parts import ClueLine, Statement
from games.undercover.screens.parts import FormatCard
from games.undercover.state import Acting, Format
from tests.games.table import opened, refused, said
from tests.games.undercover.table import Table


@pytest.fixture
def typing():
    """Round 1 of five players who type. Ana, the Undercover, has the first turn."""
    return Table("UDRRR", typed_clues=True).start().retype(Format.CLUE_WORD, starter=1)


@pytest.fixture
def ben_types():
    table = Table("UDRRR", typist=2).start()
    table.rig_round(Format.CLUE_WORD, table.ana)
    return table


def clues_on(viewer):
    return {
        slip.person.name: [(line.round, line.text or line.kind) for line in slip.parts]
        for slip in viewer.sees(Statement)
        if slip.parts
    }


def test_each_types_in_speaking_order_and_then_the_host_calls_the_vote():
    table = Table("UDRRR", typed_clues=True).start().retype(Format.CLUE_WORD, starter=4)
    for player in table.dad, table.eve, table.ana, table.ben, table.cleo:
        assert table.waiting_for == (player,)
        assert [each for each in table.everyone if moves.Clue() in each.offers] == [player]
        player.taps(moves.Clue("Hot"))
    assert table.tv.headline == "That’s all the clues"
    assert table.deadline is None
    table.host.presses(moves.CallVote())


def test_nobody_types_out_of_turn_not_even_the_host(typing):
    for intruder in typing.ben, typing.host:
        with refused("your turn"):
            intruder.taps(moves.Clue("Hot"))


def test_a_turn_is_45_seconds_and_running_out_is_a_pass(typing):
    assert typing.clocks == {"To type a clue": 45}
    typing.wait(45)
    typing.ben.presses(moves.PassClue())
    typing.host.presses(moves.PassClue())
    passed = [(1, "passed")]
    assert clues_on(typing.tv) == dict.fromkeys(["Ana", "Ben", "Cleo"], passed) | {
        "Dad": [(1, "awaited")]
    }


def test_each_turn_is_a_new_question_so_a_late_skip_misses_the_next_player(typing):
    before = typing.game.question(typing.state)
    typing.ana.taps(moves.Clue("Hot"))
    assert typing.game.question(typing.state) != before


def test_a_clue_has_30_characters_at_most(typing):
    with refused("30 characters"):
        typing.ana.taps(moves.Clue("x" * 31))
    with refused("empty"):
        typing.ana.taps(moves.Clue(" "))
    typing.ana.taps(moves.Clue("x" * 30))


@pytest.mark.parametrize("word", ["Kettle", "Teapot"])
def test_a_clue_is_never_refused_for_being_a_word(typing, word):
    typing.ana.taps(moves.Clue(word))
    assert clues_on(typing.eve)["Ana"] == [(1, word)]


@pytest.mark.parametrize("clue", ["🔥", "🔥 💧 ☕", "👩‍👩‍👧🇫🇷1️⃣", "👍🏽❤️"])
def test_charades_is_up_to_three_emoji(typing, clue):
    typing.retype(Format.CHARADES, starter=1).ana.taps(moves.Clue(clue))
    assert clues_on(typing.tv)["Ana"] == [(1, clue.replace(" ", ""))]


@pytest.mark.parametrize("clue", ["tea", "🔥a", "🔥🔥🔥🔥", "12", "🇫"])
def test_charades_is_nothing_else(typing, clue):
    with refused("three emoji"):
        typing.retype(Format.CHARADES, starter=1).ana.taps(moves.Clue(clue))


@pytest.mark.parametrize("format", Format)
def test_nobody_is_told_to_speak_or_mime(typing, format):
    typing.retype(format, starter=1)
    (card,) = typing.ben.sees(FormatCard)
    assert said(card.rule).startswith(("Type", "Show your word in up to three emoji"))
    assert typing.tv.screen.prompt.line == ""
    typing.wait(45 * 5)
    assert moves.StartCharades() not in typing.host.offers


def test_clues_stay_on_every_screen_in_every_phase_and_in_the_recap(typing):
    def everyone_sees_it():
        viewers = typing.tv, typing.host, *typing.everyone
        return all("Hot" in [line.text for line in each.sees(ClueLine)] for each in viewers)

    typing.ana.taps(moves.Clue("Hot"))
    for go_on in (
        lambda: typing.host.taps(moves.CallVote()),
        lambda: typing.wait(3),
        lambda: typing.host.taps(moves.VoteOut(typing.eve)),
        lambda: typing.point_out(typing.ana),
        lambda: typing.ana.guesses("Urn"),
    ):
        go_on()
        assert everyone_sees_it(), typing.state.phase
    recap = typing.game.recap(1, typing.game.codec.dump(typing.state), typing.people)
    lines = [part for part in opened(recap, sheets=True) if isinstance(part, ClueLine)]
    assert [(line.round, line.text) for line in lines] == [(1, "Hot")]


def test_a_hidden_clue_takes_one_tap_and_is_stored_nowhere(typing):
    typing.ana.taps(moves.Clue("Rude"))
    hide = moves.HideClue(1, typing.ana)
    assert not typing.host.must_confirm(hide)
    assert not typing.ben.hosting.must_confirm(hide)
    typing.host.taps(hide)
    assert "Rude" not in typing.game.codec.dump(typing.state)
    assert clues_on(typing.eve)["Ana"] == [(1, "hidden")]
    assert typing.waiting_for == (typing.ben,)


@pytest.mark.parametrize(("round", "seat"), [(0, 1), (-1, 1), (2, 1), (1, 2)])
def test_only_a_clue_that_was_typed_can_be_hidden(typing, round, seat):
    typing.ana.taps(moves.Clue("Hot"))
    with refused("no such clue"):
        typing.host.taps(moves.HideClue(round, seat))


def test_going_back_to_the_clues_resumes_with_whoever_was_skipped(typing):
    typing.ana.taps(moves.Clue("Hot"))
    typing.open_vote().host.presses(moves.BackToClues())
    assert typing.waiting_for == (typing.ben,)


def test_a_leavers_turn_passes_on_and_nobody_elses_clock_restarts(typing):
    typing.ana.taps(moves.Clue("Hot"))
    typing.ben.leaves()
    typing.wait(10)
    typing.eve.leaves()
    assert (typing.waiting_for, typing.clocks) == ((typing.cleo,), {"To type a clue": 35})


def test_a_lone_typist_has_no_clock_and_one_clue_a_round(ben_types):
    table = ben_types
    assert (table.tv.headline, table.deadline) == ("Ana starts", None)
    assert [each for each in table.everyone if moves.Clue() in each.offers] == [table.ben]
    table.ben.taps(moves.Clue("Hot"))
    assert clues_on(table.tv) == {"Ben": [(1, "Hot")]}
    with refused("your turn"):
        table.ben.taps(moves.Clue("Steam"))


def test_a_lone_typist_sends_emoji_while_the_others_mime(ben_types):
    table, actors = ben_types, set()
    table.rig_round(Format.CHARADES, table.ben)
    table.host.presses(moves.StartCharades())
    table.ben.taps(moves.Clue("🔥"))
    while isinstance(table.state, Acting):
        actors.add(table.state.actor)
        table.wait(8)
    assert actors == set(table.everyone) - {table.ben}


def test_a_typist_who_is_not_at_the_table_is_ignored():
    assert not Table.dealt(5, typist=9).story.house.has_rules
