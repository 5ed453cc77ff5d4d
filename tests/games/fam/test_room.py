"""What a room adds to a game of FAM: pauses, the lasting tree, the recap and the poster."""

from xml.etree import ElementTree

import pytest

from games.models import Adoption, IdentityCard
from rooms import writer
from tests.games.unseen import tap_unseen
from tests.support import party
from tests.support.pages import Page

pytestmark = pytest.mark.usefixtures("parlour")


class FamRoom(party.FamRoom):
    def lock_in(self):
        for seat in self.state.undecided:
            tap_unseen(self, self.at(seat), "lock_in", row=0)
        tap_unseen(self, self.tv, "everyone_here")
        return self

    def read(self):
        reader = self.at(self.state.reader)
        while self.state.phase == "reading":
            tap_unseen(self, reader, "read_next")
        return self

    def adopt(self, guesser, asked):
        tap_unseen(self, guesser, "ask", head=asked.seat)
        tap_unseen(self, asked, "answer", correct=True)
        self.wait(10)
        writer.catch_up(self.id)


def tree(room):
    people = room.party.people
    rows = Adoption.objects.filter(match=room.party.match.id)
    return [f"{people[row.adopted_by].name} adopted {people[row.seat].name}" for row in rows]


def poster(room, match=None):
    return room.tv.client.get(f"/{room.code}/tree/{match or room.party.match.id}.svg")


def test_three_expired_turns_in_a_row_pause_the_game_and_its_endgame():
    room = FamRoom().start()
    room.tv.taps("start_endgame")
    paused = []
    for _ in range(3):
        room.wait(30)
        paused.append(room.tv.page.headline == "Paused")
    assert paused == [False, False, True]
    room.wait(3600)
    faces = room.tv.taps("resume").dom.css(".face")
    assert [face.attributes["data-left"] for face in faces] == ["30", "210"]


def test_the_lasting_tree_follows_adoptions_an_undo_and_a_leaver():
    room = FamRoom().start()
    room.adopt(room.ana, room.cleo)
    room.adopt(room.ana, room.dad)
    room.adopt(room.ana, room.eve)
    assert tree(room) == ["Ana adopted Cleo", "Ana adopted Dad", "Ana adopted Eve"]
    room.tv.taps("undo_answer")
    assert tree(room) == ["Ana adopted Cleo", "Ana adopted Dad"]
    room.ana.taps("leave")
    assert tree(room) == ["Cleo adopted Dad"]
    assert poster(room).status_code == 404


def test_the_recap_and_poster_outlive_the_game_and_show_names_as_typed():
    room = FamRoom(names=["<b>Al</b>", "{{ x }} & co", *party.NAMES[:4]]).deal()
    for guest in room.guests:
        tap_unseen(room, guest, "write_in", identity=f"<i>{guest.seat}</i>")
    room.lock_in().read().tv.taps("start_with", head=1)
    match = room.finish().party.match.id
    room.tv.taps("deal")

    recap = Page(room.tv.client.get(f"/{room.code}/evening").content.decode())
    assert "<b>Al</b>’s Family wins!" in recap.text(".recaps")
    assert recap.texts(".was") == [f"<i>{seat}</i>" for seat in range(1, 7)]
    assert recap.dom.css_first(".recaps a").attributes["href"] == f"tree/{match}.svg"

    leaves = ElementTree.fromstring(poster(room, match).content).findall("{*}g")
    texts = [[text.text for text in leaf.findall("{*}text")][1:] for leaf in leaves]
    assert texts[0] == ["{{ x }} & co", "<i>2</i>"]
    assert texts[5:] == [["👑", "<b>Al</b>", "<i>1</i>"]]
    assert poster(FamRoom(0), match).status_code == 404


def test_each_player_can_flag_their_own_card_once_and_the_points_reach_the_scoreboard():
    room = FamRoom().start().finish()
    cards = room.state.cast.cards
    room.ben.taps("flag_dud")
    room.cleo.taps("flag_dud")
    assert room.forge(room.ben, "flag_dud").notice
    flags = dict(IdentityCard.objects.filter(flagged__gt=0).values_list("pk", "flagged"))
    assert flags == {cards[room.ben.seat]: 1, cards[room.cleo.seat]: 1}
    assert room.party.results[0].points == {1: 5 + 3, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}
    assert len(ElementTree.fromstring(poster(room).content).findall("{*}g")) == 6


def test_a_double_tap_advances_the_reading_once_and_an_old_answer_meets_no_new_question():
    room = FamRoom().deal().lock_in()
    reader = room.at(room.state.reader)
    tap = reader.page.form("read_next").data()
    name = reader.post(tap).text(".aloud")
    assert reader.post(tap).text(".aloud") == reader.page.text(".aloud") == name != ""

    room.read().tv.taps("start_with", head=room.ana.seat)
    room.ana.taps("ask", head=room.ben.seat)
    for_ben = room.tv.page.form("answer", correct=True).data()
    room.ana.taps("cancel_guess")
    room.ana.taps("ask", head=room.cleo.seat)
    assert "moved on" in room.tv.post(for_ben).notice
