from html import unescape

from games.fam import moves
from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.state import HIDDEN
from rooms.contract.parts import Note
from tests.games.fam.table import Table
from tests.games.table import refused, said
from tests.support.party import FamRoom, Guest

RUDE = "Rudeword"


def with_bens_write_in(**on):
    table = Table(**on)
    table.ben.taps(moves.WriteIn(RUDE))
    return table


def test_one_hidden_while_the_screen_reads_stays_hidden_except_from_its_owner():
    table = with_bens_write_in(screen_reads=True).lock_in()
    while table.read(1) != [RUDE]:
        pass
    table.host.presses(moves.HideIdentity())
    (billboard,) = table.tv.sees(Billboard)
    assert said(billboard.says).startswith("Hidden by the host")
    assert RUDE not in table.read()
    assert table.ben.identity == RUDE
    table.host.taps(moves.StartWith(table.ana))
    table.ana.adopts(*table.everyone[1:])
    assert table.state.cast.revealed[table.ben] == HIDDEN
    assert RUDE not in repr(table.host.screen)


def test_the_button_is_there_for_every_identity_so_it_gives_away_no_red_herring():
    table = with_bens_write_in(screen_reads=True, red_herrings=3).lock_in()
    with refused():
        table.host.taps(moves.HideIdentity())
    for _ in range(9):
        table.read(1)
        assert not table.host.must_confirm(moves.HideIdentity())


def test_one_that_is_announced_as_out_of_play_can_be_hidden_but_no_secret_one():
    table = with_bens_write_in().start()
    with refused():
        table.host.taps(moves.HideIdentity())
    table.ben.leaves()
    table.host.presses(moves.HideIdentity())
    assert [said(note.text) for note in table.tv.sees(Note)] == [f"Out of play: {HIDDEN}"]


def test_one_that_a_successor_took_over_is_hidden_under_both_names():
    table = with_bens_write_in().start()
    table.ben.adopts(table.cleo)
    own = table.cleo.identity
    table.ben.leaves()
    table.cleo.adopts(table.ana, table.dad, table.eve, table.felix)
    table.host.presses(moves.HideIdentity())
    revealed = table.state.cast.revealed
    assert (revealed[table.ben], revealed[table.cleo]) == (HIDDEN, f"{own} → {HIDDEN}")


def test_one_hidden_in_the_reveal_leaves_every_page_the_recap_and_the_poster(parlour):
    room = FamRoom().deal()
    room.ben.taps("write_in", identity=RUDE)
    for seat in room.state.undecided:
        room.at(seat).taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    room.read().tv.taps("start_with", head=1)
    room.finish()
    paths = ("evening", f"tree/{room.stored.match.id}.svg")
    pages = [room.tv, room.cleo, *(Guest(f"/{room.code}/{path}") for path in paths)]
    points, anas = room.stored.results, room.state.cast.identities[1]
    assert all(RUDE in each.page.html for each in pages)
    room.tv.taps("hide_identity")
    for each in pages:
        html = unescape(each.page.html)
        assert (RUDE in html, HIDDEN in html, anas in html) == (False, True, True), each
    assert room.stored.results == points
