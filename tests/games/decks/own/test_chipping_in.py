"""Everyone chips in a few pairs or names."""

import pytest

from games.models import ChipIn
from rooms.shelf import GAMES
from rooms.state import moves
from tests.games.decks.own.desk import make, office
from tests.games.decks.own.test_playing import cards, pair, pairs
from tests.support.groups import Friends, days_pass
from tests.support.party import FamRoom, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")
JOKE = {"first": "Gravy", "second": "Custard"}


def asking(room, **options):
    room.tv.taps("set_up", chip_in=True, **options)
    return room


@pytest.fixture
def room():
    return asking(UndercoverRoom(4))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_two_moves_share_a_verb(game):
    kinds = {*moves.MOVES, *game.moves, *game.lobby_moves, type(game.default_options)}
    assert len({kind.verb() for kind in kinds}) == len(kinds)


def test_the_phones_chip_in_pairs_and_only_those_are_dealt(room):
    assert "Waiting for everyone to chip in" in room.tv.tries("deal").notice
    room.ana.taps("chip_in", **JOKE)
    room.ben.taps("chip_in", first="Thumb", second="Big toe")
    assert "Chipped in so far: 2. An author may recognise their own." in room.tv.page.text()
    assert "You may recognise your own." in room.cleo.page.text()
    assert set(pairs(room, 2)) == {frozenset(JOKE.values()), frozenset(["Thumb", "Big toe"])}


def test_the_phones_chip_in_names_for_the_cards():
    room, names = asking(FamRoom(6)), office(12).split()
    assert "Add at least 6 more names." in room.tv.tries("deal").notice
    for guest, name in zip(room.guests * 2, names, strict=True):
        guest.taps("chip_in", first=name)
    assert "a card will have 2 names" in room.tv.page.text()
    assert sorted(name for card in cards(room.deal()) for name in card) == sorted(names)
    room.lock_in().read().tv.taps("start_with", head=room.ana.seat)
    assert room.finish().tv.page.is_over


def test_entries_can_join_a_deck_and_the_packs():
    room = UndercoverRoom(3)
    deck = make("Sock / Glove", client=room.tv.client).deck
    asking(room, decks=[deck.pk], mix_in=True).ana.taps("chip_in", **JOKE)
    assert set(pairs(room, 8)) > {frozenset(JOKE.values()), frozenset(["Sock", "Glove"])}


def test_a_player_takes_back_their_own_entry_and_nobody_elses(room):
    room.ben.taps("chip_in", first="Thumb", second="Big toe")
    room.ana.taps("chip_in", **JOKE)
    for guest, place in (room.cleo, 0), (room.ana, 1), (room.ana, -1), (room.tv, 0):
        assert room.forge(guest, "take_out", timely=False, place=place).notice
    assert "Gravy" not in room.ana.taps("take_out", place=0).html
    assert pair(room.deal()) == {"Thumb", "Big toe"}


def test_two_who_think_of_the_same_pair_are_not_told_and_it_is_dealt_once(room):
    room.ana.taps("chip_in", **JOKE)
    assert "Custard / Gravy" in room.ben.taps("chip_in", first="Custard", second="Gravy").html
    room.start().finish().tv.taps("deal")
    assert "Your own words are used up." in room.tv.page.text()


def test_a_bad_entry_is_refused_and_stays_in_its_boxes(room):
    refused = room.ana.tries("chip_in", first="Gravy", second="gravy!")
    assert refused.notice == "“Gravy” is the same word twice."
    assert refused.form("chip_in").filled == {"first": "Gravy", "second": "gravy!"}


def test_a_player_may_have_five_waiting_and_another_once_one_is_dealt(room):
    for number in range(5):
        room.ana.taps("chip_in", first=f"Sock {number}", second=f"Glove {number}")
    assert "You have 5 waiting" in room.ana.tries("chip_in", **JOKE).notice
    room.deal().tv.taps("to_lobby")
    assert "Yours so far: 5" in room.ana.taps("chip_in", **JOKE).text()


def test_only_a_player_chips_in_and_only_in_a_lobby_that_asks():
    room = UndercoverRoom(3)
    assert "chip_in" not in room.ana.page.verbs
    room.forge(room.ana, "chip_in", timely=False, **JOKE)
    asking(room, mix_in=True)
    for guest in room.tv, room.stranger():
        assert "chip_in" not in guest.page.verbs
        room.forge(guest, "chip_in", timely=False, **JOKE)
    room.forge(room.deal().ana, "chip_in", timely=False, **JOKE)
    assert not ChipIn.objects.exists()


def test_one_phone_takes_everyones_entries_and_shows_none():
    room = UndercoverRoom(0, table="one_phone")
    phone = room.host_phone
    for name in "Ana", "Ben", "Cleo":
        phone.taps("add_seat", name=name)
    phone.taps("set_up", chip_in=True)
    for number in range(6):
        assert "Sock" not in phone.tries("chip_in", first=f"Sock {number}", second="Glove").html
    assert room.forge(phone, "take_out", timely=False, place=0).notice
    assert "Chipped in so far: 6." in phone.page.text()
    assert "Glove" in pair(room.deal(phone))


def test_tables_share_what_the_whole_room_chips_in():
    room = UndercoverRoom(6)
    room.tv.taps("set_table_size", size=3)
    asking(room).ana.taps("chip_in", **JOKE)
    room.felix.taps("chip_in", first="Thumb", second="Big toe")
    room.deal()
    assert pair(room.table(1)) | pair(room.table(2)) == {"Gravy", "Custard", "Thumb", "Big toe"}


def test_a_family_friendly_room_refuses_a_rude_entry_and_drops_an_earlier_one(room):
    room.ana.taps("chip_in", first="Tea", second="Shithead")
    room.ben.taps("chip_in", **JOKE)
    assert "so far: 1." in room.tv.taps("set_switch", switch="family_friendly").text()
    for rude in {"first": "Shithead", "second": "Tea"}, {"first": "Tea", "second": "Shithead"}:
        assert "family friendly" in room.cleo.tries("chip_in", **rude).notice
    assert pair(room.deal()) == {"Gravy", "Custard"}


def test_a_removed_players_entries_go_with_them_but_a_leavers_stay(room):
    room.join("Eve").taps("chip_in", first="Thumb", second="Big toe")
    room.dad.taps("chip_in", **JOKE)
    room.dad.taps("leave")
    assert "so far: 1." in room.tv.taps("remove", seat=room.eve.seat).text()
    assert pair(room.deal()) == {"Gravy", "Custard"}


def test_entries_stay_in_their_game_and_go_with_their_room(room):
    room.ana.taps("chip_in", **JOKE)
    assert "so far: 0." in asking(UndercoverRoom(3)).tv.page.text()
    room.tv.taps("switch_game")
    assert "so far: 0." in asking(room).tv.page.text()
    friends = Friends.kept_in(room)
    days_pass(2)
    assert not ChipIn.objects.exists()
    assert "chip_in" not in friends.play_again("Ana").ana.page.verbs
