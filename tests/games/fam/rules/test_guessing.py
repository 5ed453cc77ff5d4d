from games.fam import moves
from games.fam.screens.parts import Street
from games.fam.state import DecidedBy, Stage
from rooms.contract.parts import Secret, Sheet, Tap
from tests.games.fam.table import Table, trees, written
from tests.games.table import refused, said


def flash(player):
    moment = player.screen.moment
    return moment and (moment.tone, moment.icon, said(moment.title))


def revealed(onlooker):
    (street,) = onlooker.sees(Street)
    return {b.person.name: b.identity for family in street.families for b in family.head.everyone}


def test_everyone_begins_as_the_head_of_their_own_family(table):
    assert trees(table.tv) == ["Ana", "Ben", "Cleo", "Dad", "Eve", "Felix"]


def test_only_the_head_on_turn_makes_a_guess_and_not_their_family(table):
    table.ana.adopts(table.dad)
    assert [family.lit for family in table.tv.sees(Street)[0].families] == [True] + [False] * 4
    for other in table.ben, table.dad:
        assert other.offers == []
        with refused("isn’t your turn"):
            other.asks(table.cleo)


def test_only_a_rival_head_can_be_asked(table):
    table.ben.adopts(table.cleo)
    table.ana.adopts(table.dad)
    assert table.ana.offers == [moves.Ask(head) for head in (table.ben, table.eve, table.felix)]
    for no_rival in table.ana, table.cleo, table.dad, table.grandma:
        with refused("another Head"):
            table.ana.asks(no_rival)


def test_only_the_one_asked_answers_and_not_their_family(table):
    table.ben.adopts(table.cleo)
    table.ana.adopts()
    table.ana.asks(table.ben)
    buttons = {said(tap.label): tap.move for tap in table.ben.sees(Tap)}
    assert buttons == {"Incorrect": moves.Answer(False), "Correct": moves.Answer(True)}
    for other in table.ana, table.cleo:
        assert moves.Answer(True) not in other.offers
        with refused("another player"):
            other.answers(correct=True)


def test_a_right_guess_adopts_the_whole_family_with_its_branches_intact(table):
    table.cleo.adopts(table.dad)
    table.ben.adopts(table.cleo, table.eve)
    table.ana.adopts(table.ben)
    assert trees(table.tv) == ["Ana(Ben(Cleo(Dad) Eve))", "Felix"]
    assert said(table.ana.screen.moment.detail) == "Ben, Cleo, Dad, Eve join your Family."


def test_a_right_guess_earns_a_green_flash_and_another_go(table):
    table.ana.unmasks(table.ben)
    assert flash(table.ana) == flash(table.tv) == ("yes", "✓", "Correct!")
    table.wait(10)
    assert table.ana.headline == "Your turn"


def test_a_wrong_guess_earns_a_red_flash_and_hands_the_turn_to_the_one_asked(table):
    table.ana.misses(table.dad)
    assert flash(table.ana) == flash(table.tv) == ("no", "✗", "Incorrect")
    assert flash(table.ben) is None
    assert table.dad.headline == "Your turn"
    table.wait(30)
    assert flash(table.ana) is None


def test_each_answer_has_a_flash_of_its_own_that_keeps_its_key(table):
    table.ana.unmasks(table.ben)
    first = table.ana.screen.moment.key
    table.wait(10)
    assert table.ana.screen.moment.key == first
    table.ana.unmasks(table.cleo)
    assert table.ana.screen.moment.key != first


def test_only_the_guesser_can_cancel_and_only_until_the_answer(table):
    table.ana.asks(table.ben)
    with refused("another player"):
        table.ben.taps(moves.CancelGuess())
    table.ana.presses(moves.CancelGuess())
    table.ana.misses(table.cleo)
    with refused():
        table.ana.taps(moves.CancelGuess())


def test_the_same_head_can_be_asked_again(table):
    table.ana.misses(table.ben)
    table.ben.misses(table.ana)
    table.ana.unmasks(table.ben)
    assert trees(table.ana) == ["Ana(Ben)"]


def test_a_phone_shows_its_own_family_and_no_identity_but_its_own(table):
    table.ana.adopts(table.ben, table.cleo)
    assert trees(table.ben) == ["Ana(Ben Cleo)"]
    assert [p for p in table.everyone if p.identity in repr(table.ben.screen)] == [table.ben]


def test_a_player_can_peek_at_their_own_identity_at_every_step_and_a_host_at_no_other():
    table = Table().lock_in()
    were = {player: player.identity for player in table.everyone}
    for step in (
        lambda: table.read(1),
        table.read,
        lambda: table.host.taps(moves.StartWith()),
        lambda: (table.run_out_the_endgame(), table.ana.is_aged(30)),
    ):
        step()
        assert [card.secret for card in table.ana.hosting.sees(Secret)] == [were[table.ana]]
        assert not any(identity in repr(table.host.screen) for identity in were.values())


def test_the_host_can_guess_and_answer_for_absent_players_without_their_secrets(table):
    for move in moves.Ask(table.ben), moves.Answer(True):
        assert move in table.host.offers
        assert not any(player.identity in repr(table.host.screen) for player in table.everyone)
        table.host.taps(move)
    assert trees(table.ben) == ["Ana(Ben)"]


def test_undoing_a_right_answer_gives_the_family_back_and_asks_again(table):
    table.ben.adopts(table.cleo)
    table.ana.adopts(table.ben)
    table.host.presses(moves.UndoAnswer())
    assert trees(table.cleo) == ["Ben(Cleo)"]
    assert table.ben.headline == "Is Ana right?"


def test_undo_gives_back_the_time_that_was_left_at_the_question(table):
    table.wait(12)
    table.ana.asks(table.ben)
    table.wait(5)
    table.ben.answers(correct=False)
    table.wait(40)
    table.host.taps(moves.UndoAnswer())
    assert table.clocks == {"Timer": 18}
    table.ana.taps(moves.CancelGuess())
    assert (table.turn, table.clocks) == (table.ana, {"Timer": 18})
    assert "ran out of time" not in said(table.tv.screen.prompt.hint)


def test_an_answer_given_again_after_an_undo_flashes_again(table):
    table.ana.unmasks(table.ben)
    first = table.ana.screen.moment.key
    table.host.taps(moves.UndoAnswer())
    table.ben.answers(correct=False)
    assert table.ana.screen.moment.key != first


def test_only_the_last_answer_can_be_undone(table):
    table.ana.adopts(table.ben, table.cleo)
    table.host.taps(moves.UndoAnswer())
    with refused():
        table.host.taps(moves.UndoAnswer())
    assert trees(table.ana) == ["Ana(Ben)"]


def test_undo_gives_back_an_attempt_of_the_last_two(table):
    table.ana.adopts(table.ben, table.cleo, table.dad, table.eve)
    table.ana.misses(table.felix)
    table.felix.misses(table.ana)
    table.host.taps(moves.UndoAnswer())
    assert table.state.stage is Stage.DOWN_TO_TWO
    table.ana.answers(correct=False)
    assert table.state.stage is Stage.SUDDEN_DEATH


def test_the_answer_that_ends_the_game_is_confirmed_and_cannot_be_undone(table):
    table.ana.adopts(table.ben, table.cleo, table.dad)
    table.ana.asks(table.eve)
    assert not table.eve.must_confirm(moves.Answer(True))
    table.eve.answers(correct=True)
    table.wait(10)
    table.ana.asks(table.felix)
    assert table.felix.must_confirm(moves.Answer(True))
    assert not table.felix.must_confirm(moves.Answer(False))
    table.felix.answers(correct=False)
    table.felix.misses(table.ana)
    table.ana.asks(table.felix)
    assert table.felix.must_confirm(moves.Answer(True))
    table.felix.answers(correct=True)
    assert (table.ana.screen.moment.tone, table.felix.screen.moment.tone) == ("yes", "gold")
    with refused():
        table.host.taps(moves.UndoAnswer())


def test_the_last_head_wins_and_everybody_is_revealed(table):
    were = {repr(player): player.identity for player in table.everyone}
    table.ben.adopts(table.ana, *table.everyone[2:])
    assert (table.state.winners, table.state.decided_by) == ((table.ben,), DecidedBy.LAST_HEAD)
    assert table.tv.headline == "Ben’s Family wins!"
    assert revealed(table.tv) == revealed(table.ana) == were
    assert trees(table.tv) == ["Ben(Ana Cleo Dad Eve Felix)"]


def test_a_whole_family_wins_with_its_head_and_the_losers_are_revealed_too(table):
    table.ben.adopts(table.cleo)
    table.ana.adopts(table.ben)
    table.run_out_the_endgame()
    told = [said(player.screen.prompt.eyebrow) for player in table.everyone]
    assert told == ["You won!"] * 3 + ["Game over"] * 3
    assert trees(table.cleo) == trees(table.tv) == ["Ana(Ben(Cleo))", "Dad", "Eve", "Felix"]
    assert all(revealed(table.tv).values())


def test_points_are_two_an_adoption_five_for_the_winning_family_and_eight_for_its_head(table):
    table.ben.adopts(table.cleo)
    table.dad.adopts(table.eve)
    table.ana.adopts(table.ben)
    assert table.points is None
    table.run_out_the_endgame()
    assert [table.points[player] for player in table.everyone] == [2 + 8, 2 + 5, 5, 2, 0, 0]


def test_undo_names_the_answer_that_it_will_undo_and_asks(table):
    table.ana.misses(table.ben)
    table.wait(2 * table.state.timer.seconds)
    assert table.host.must_confirm(moves.UndoAnswer())
    (undo,) = (sheet for sheet in table.host.sees(Sheet) if "Undo" in said(sheet.label))
    assert said(undo.title).startswith("Ana was wrong about Ben.")


def test_every_phone_can_show_all_the_families(table):
    table.ana.adopts(table.ben)
    table.cleo.adopts(table.dad)
    for player in table.everyone:
        _own, everyone = player.sees(Street)
        assert [written(family.head) for family in everyone.families] == [
            "Ana(Ben)",
            "Cleo(Dad)",
            "Eve",
            "Felix",
        ]
