"""What the TV stages and the narrator says in a game of FAM."""

from games.fam import moves
from games.fam.screens.parts import Street
from games.fam.screens.scenes import Dusk, Porch, Signboard
from tests.games.fam.table import Table


def houses(table):
    return {house.head.person.name: house for house in table.tv.sees(Street)[0].families}


def test_the_guesser_knocks_at_the_door_that_is_asked_until_the_answer(table):
    table.ana.asks(table.cleo)
    callers = {name: house.caller.name for name, house in houses(table).items() if house.caller}
    assert callers == {"Cleo": "Ana"}
    table.cleo.answers(correct=False)
    assert not any(house.caller for house in houses(table).values())
    porch = table.tv.screen.moment.scene
    assert (type(porch), porch.head.name, porch.caller.name) == (Porch, "Cleo", "Ana")
    assert not porch.adopted


def test_the_van_carries_a_whole_family_to_its_new_windows(table):
    table.ben.adopts(table.cleo)
    table.ana.adopts(table.ben)
    adopted = table.tv.screen.moment.scene.adopted
    assert [person.name for person in adopted] == ["Ben", "Cleo"]
    assert houses(table)["Ana"].newcomers == adopted


def test_a_right_answer_and_a_wrong_one_start_with_the_same_sound():
    heard = set()
    for correct in (True, False):
        table = Table().start()
        table.ana.asks(table.cleo)
        table.cleo.answers(correct=correct)
        moment = table.tv.screen.moment
        heard.add((moment.cue, moment.line, table.ben.screen.prompt.cue))
    assert heard == {("knock", "", "knock")}


def test_dusk_falls_on_every_screen_in_the_endgame(table):
    assert not table.tv.sees(Dusk)
    table.host.taps(moves.StartEndgame())
    assert table.tv.sees(Dusk) == table.ben.sees(Dusk) == [Dusk()]


def test_the_music_turns_tense_only_for_sudden_death(table):
    table.ana.adopts(*table.everyone[1:5])
    assert table.tv.screen.prompt.music == "theme"
    table.ana.misses(table.felix)
    table.felix.misses(table.ana)
    prompt, moment = table.tv.screen.prompt, table.tv.screen.moment
    assert (prompt.music, moment.line, type(moment.scene)) == ("tense", "sudden-death", Signboard)


def test_the_masks_come_off_one_by_one_and_the_winners_last(table):
    table.ana.adopts(*table.everyone[1:])
    (mansion,) = table.tv.sees(Street)[0].families
    head, *others = (branch.unmasked for branch in mansion.head.everyone)
    assert len(set(others)) == 5
    assert head > max(others)


def test_the_music_stops_while_the_reader_reads():
    table = Table().lock_in()
    assert (table.tv.screen.prompt.music, table.tv.screen.prompt.line) == ("silence", "listen")
    table.read()
    assert table.tv.screen.prompt.music == "theme"
