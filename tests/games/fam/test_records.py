"""What a room adds to a game of FAM: the lasting tree, the recap, the poster and stale taps."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from games.fam import moves
from games.fam.game import Fam
from games.models import Adoption, IdentityCard
from rooms.actions import play
from tests.games.evening import Evening
from tests.games.fam.table import RecordedTable, Table, written
from tests.games.table import refused, said
from tests.support import party
from tests.support.pages import Page

pytestmark = pytest.mark.usefixtures("parlour")


class FamRoom(party.FamRoom):
    def skip(self, steps):
        """Plays on at a table, which is far quicker, and stores where that led."""
        now, table = self.stored, Table()
        table.state, table.now = now.match.state, play.scene(now).now
        steps(table)
        now.game.record(now.match.id, now.match.state, table.state)
        play.save(now, replace(now.match, state=table.state))
        return self


def tree(table):
    rows = Adoption.objects.filter(match=table.match)
    return [f"{table.at(row.adopted_by)!r} adopted {table.at(row.seat)!r}" for row in rows]


def poster(room, match):
    return room.tv.client.get(f"/{room.code}/tree/{match}.svg")


def test_the_lasting_tree_follows_adoptions_an_undo_and_a_leaver():
    table = RecordedTable(Evening(Fam(), 6)).start()
    table.ana.adopts(table.cleo, table.dad, table.eve)
    assert tree(table) == ["Ana adopted Cleo", "Ana adopted Dad", "Ana adopted Eve"]
    table.host.taps(moves.UndoAnswer())
    assert tree(table) == ["Ana adopted Cleo", "Ana adopted Dad"]
    table.ana.leaves()
    assert tree(table) == ["Cleo adopted Dad"]


def test_each_game_of_an_evening_keeps_its_own_tree_and_winners():
    evening = Evening(Fam(), 6)
    first = RecordedTable(evening).start()
    first.ana.adopts(first.ben)
    first.cleo.adopts(first.dad)
    first.run_out_the_endgame()
    assert tree(first) == ["Ana adopted Ben", "Cleo adopted Dad"]
    first.host.taps(moves.ShareWin())

    second = RecordedTable(evening).start()
    second.eve.adopts(second.felix, second.ana)
    second.host.taps(moves.UndoAnswer())
    second.ana.answers(correct=False)
    second.run_out_the_endgame()

    def recap(table):
        note, street, _poster = table.game.recap(table.match, "", table.people)
        return said(note.text), [written(family.head) for family in street.grown]

    assert recap(first) == ("The Families of Ana, Cleo share the win!", ["Ana(Ben)", "Cleo(Dad)"])
    assert recap(second) == ("Eve’s Family wins!", ["Eve(Felix)"])


def test_the_points_recap_and_poster_outlive_the_game_and_show_names_as_typed():
    def up_to_the_last_answer(table):
        for player in table.everyone:
            player.taps(moves.WriteIn(f"<i>{player}</i>"))
        table.start().ana.adopts(*table.everyone[1:5])
        table.ana.asks(table.felix)

    room = FamRoom(names=["<b>Al</b>", "{{ x }} & co", *party.NAMES[:4]]).deal()
    match = room.skip(up_to_the_last_answer).stored.match.id
    assert poster(room, match).status_code == 404
    room.guests[5].taps("answer", correct=True)
    room.guests[1].taps("flag_dud")
    assert len(ElementTree.fromstring(poster(room, match).content).findall("{*}g")) == 6
    room.tv.taps("deal")
    assert room.stored.results[0].points == {1: 10 + 8, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5}

    recap = Page(room.tv.client.get(f"/{room.code}/evening").content.decode())
    assert "<b>Al</b>’s Family wins!" in recap.text(".recaps")
    assert recap.texts(".recaps .caption") == [f"<i>{seat}</i>" for seat in range(1, 7)]
    assert recap.dom.css_first(".recaps a").attributes["href"] == f"tree/{match}.svg"

    leaves = ElementTree.fromstring(poster(room, match).content).findall("{*}g")
    texts = [[text.text for text in leaf.findall("{*}text")] for leaf in leaves]
    assert texts[0] == ["{{ x }} & co", "<i>2</i>"]
    assert texts[5:] == [["<b>Al</b>", "<i>1</i>"]]
    assert [path.get("id") for leaf in leaves for path in leaf if path.get("id")] == ["crown-1"]
    faces = ElementTree.fromstring(poster(room, match).content).findall("{*}defs/{*}symbol")
    used = {leaf.find("{*}use").get("href") for leaf in leaves}
    assert used == {f"#{face.get('id')}" for face in faces if len(face)}
    assert len(used) == 6
    assert poster(FamRoom(0), match).status_code == 404


def test_each_player_can_flag_their_own_card_once():
    table = RecordedTable(Evening(Fam(), 6))
    bens, cleos = table.ben.card.id, table.cleo.card.id
    IdentityCard.objects.filter(pk=cleos).update(flagged=4)
    table.start().ana.adopts(*table.everyone[1:])
    table.ben.taps(moves.FlagDud())
    table.cleo.taps(moves.FlagDud())
    with refused():
        table.ben.taps(moves.FlagDud())
    flags = dict(IdentityCard.objects.filter(flagged__gt=0).values_list("pk", "flagged"))
    assert flags == {bens: 1, cleos: 5}


def test_a_double_tap_advances_the_reading_once_and_an_old_answer_meets_no_new_question():
    room = FamRoom().deal().skip(Table.lock_in)
    reader = room.at(room.state.reader)
    tap = reader.page.form("read_next").data()
    name = reader.post(tap).text(".aloud")
    assert reader.post(tap).text(".aloud") == reader.page.text(".aloud") == name != ""

    room.skip(Table.read).tv.taps("start_with", head=room.ana.seat)
    room.ana.taps("ask", head=room.ben.seat)
    for_ben = room.tv.page.form("answer", correct=True).data()
    room.ana.taps("cancel_guess")
    room.ana.taps("ask", head=room.cleo.seat)
    assert "moved on" in room.tv.post(for_ben).notice


@pytest.mark.parametrize(
    "identity", ["Wolfgang Amadeus Mozart of Salzburg, Jr.", "W" * 40, "李" * 40]
)
def test_the_poster_wraps_a_long_identity_at_full_size_and_is_one_tap_from_the_end(identity):
    def whole_game(table):
        table.ana.taps(moves.WriteIn(identity))
        table.start().ana.adopts(*table.everyone[1:5])
        table.ana.asks(table.felix)

    room = FamRoom().deal().skip(whole_game)
    room.felix.taps("answer", correct=True)
    (link,) = room.ben.page.dom.css("#taps > .group > a[download]")
    leaves = ElementTree.fromstring(room.ben.client.get(link.attributes["href"]).content)
    lines = [text for text in leaves.findall("{*}g")[-1] if text.get("font-size") == "20"]
    assert len(lines) > 1
    assert "".join(line.text for line in lines).replace(" ", "") == identity.replace(" ", "")
