"""Which cards a room is dealt, through its real pages."""

import pytest

from games.fam import deck
from games.fam.moves import SetUp
from games.models import Category, Identity, IdentityCard, Slot
from rooms import world
from tests.games.unseen import tap_unseen
from tests.support.party import FamRoom

pytestmark = pytest.mark.usefixtures("parlour")


def dealt(room):
    return [row.identity for hand in room.state.hands.values() for row in hand.card.rows]


def names_on(cards):
    return {identity.name for card in cards for identity in card.identities}


def musicians():
    return Category.objects.get(slot=Slot.MUSICIAN)


def add_musicians(count):
    for number in range(count):
        Identity.objects.create(category=musicians(), name=f"Drummer{number}x")


def test_a_card_offers_one_name_from_each_of_the_five_categories():
    page = FamRoom().deal().ana.page
    assert sorted(page.texts(".card small")) == sorted(map(str, Slot.labels))
    assert set(page.texts(".card b")) in [names_on([card]) for card in IdentityCard.objects.all()]


def test_a_room_sees_no_card_twice_until_the_deck_is_used_up():
    room, seen = FamRoom().deal(), []
    for _ in range(6):
        seen += dealt(room)
        tap_unseen(room, room.tv, "redeal", deal=len(room.party.results))
    everyone = sorted(names_on(IdentityCard.objects.all()))
    assert sorted(seen[:90]) == sorted(seen[90:]) == everyone


def test_a_card_that_was_handed_back_does_not_count_as_seen_and_its_replacement_does():
    room = FamRoom().deal()
    returned = room.state.hands[room.ana.seat].card.id
    room.ana.taps("new_card")
    held = {hand.card.id for hand in room.state.hands.values()}
    next_time = [card.id for card in deck.draw(room.id, SetUp(), world.rng)]
    assert returned not in held
    assert set(next_time[-6:]) == held


def test_a_challenge_deals_five_from_one_category_with_no_overlap_and_no_repeats():
    add_musicians(42)
    room = FamRoom().deal(challenge=musicians().pk)
    assert room.ana.page.text(".eyebrow") == "Category Challenge: Musician"
    assert room.ana.page.texts(".card small") == ["Musician"] * 5
    first = dealt(room)
    room.tv.taps("redeal")
    assert sorted(first + dealt(room)) == sorted(each.name for each in musicians().identities.all())


def test_a_challenge_leaves_out_retired_names_and_makes_only_whole_cards():
    retired = {f"Starm{number}x" for number in range(4)}
    Identity.objects.filter(name__in=retired).update(retired=True)
    cards = deck.draw(0, SetUp(challenge=musicians().pk), world.rng)
    assert [len(card.rows) for card in cards] == [5, 5]
    assert not retired & {row.identity for card in cards for row in card.rows}


def test_the_host_can_deal_only_childrens_cards():
    room = FamRoom().deal(cards="children")
    room.ana.taps("new_card")
    assert set(dealt(room)) <= names_on(IdentityCard.objects.filter(for_children=True))


def test_a_retired_card_is_never_dealt_nor_one_with_a_retired_name():
    first, second, *rest = IdentityCard.objects.all()
    IdentityCard.objects.filter(pk=first.pk).update(retired=True)
    Identity.objects.filter(pk=second.actor_id).update(retired=True)
    assert {card.id for card in deck.draw(0, SetUp(), world.rng)} == {card.pk for card in rest}


def test_too_few_cards_are_said_before_the_deal():
    room = FamRoom(8)
    assert "only 7 of your 8 players" in room.tv.taps("set_up", cards="children").text()
    assert "only 3 of your 8" in room.tv.taps("set_up", challenge=musicians().pk).text()
    assert "only 3 of your 8" in room.tv.tries("deal").notice
    assert room.party.match is None


def test_the_timer_is_automatic_and_30_seconds_unless_the_host_chooses_otherwise():
    room = FamRoom().deal()
    assert (room.state.timer.automatic, room.state.timer.seconds) == (True, 30)
    room.tv.taps("to_lobby")
    assert "30, 60 or 90" in room.tv.tries("set_up", seconds=45).notice
    room.deal(timer="manual", seconds=90)
    assert (room.state.timer.automatic, room.state.timer.seconds) == (False, 90)


def test_an_admins_edit_does_not_change_a_game_under_way():
    room = FamRoom().deal()
    card = room.ana.page.texts(".card b")
    IdentityCard.objects.all().delete()
    Identity.objects.update(name="Somebody else")
    assert room.ana.taps("lock_in", row=3).secret == card[3]
    assert "Somebody else" not in room.ben.taps("new_card").html
