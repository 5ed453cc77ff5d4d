"""Which cards a room is dealt."""

from types import SimpleNamespace

import pytest

from games.fam import deck, own_names, records
from games.fam.game import Fam
from games.fam.moves import NewCard, SetUp
from games.fam.state import Row, Timer
from games.models import Category, Identity, IdentityCard, Slot
from rooms.contract.table import Table as Seats
from rooms.state import time_and_chance
from tests.games.evening import Evening
from tests.games.fam.table import RecordedTable
from tests.games.table import refused, said
from tests.support.party import FamRoom

pytestmark = pytest.mark.usefixtures("parlour")


def dealt(state):
    return [row.identity for hand in state.hands.values() for row in hand.card.rows]


def names_on(cards):
    return {identity.name for card in cards for identity in card.identities}


def musicians():
    return Category.objects.get(slot=Slot.MUSICIAN)


def add_musicians(count):
    for number in range(count):
        Identity.objects.create(category=musicians(), name=f"Drummer{number}x")


def test_a_card_offers_one_name_from_each_category_and_an_admins_edit_does_not_change_it():
    room = FamRoom().deal()
    page = room.ana.page
    card = page.texts(".card b")
    assert sorted(page.texts(".card small")) == sorted(map(str, Slot.labels))
    assert set(card) in [names_on([each]) for each in IdentityCard.objects.all()]
    IdentityCard.objects.all().delete()
    Identity.objects.update(name="Somebody else")
    assert room.ana.taps("lock_in", row=3).secret == card[3]
    assert "Somebody else" not in room.ben.taps("new_card").html


def test_a_room_sees_no_card_twice_until_the_deck_is_used_up():
    evening = Evening(Fam(), 6)
    seen = [name for _ in range(6) for name in dealt(evening.deal())]
    everyone = sorted(names_on(IdentityCard.objects.all()))
    assert sorted(seen[:90]) == sorted(seen[90:]) == everyone


def test_a_name_seen_in_a_challenge_holds_back_its_whole_card_and_the_other_way_round():
    evening, challenge = Evening(Fam(), 1), SetUp(challenge=musicians().pk)
    first = dealt(evening.deal(challenge))
    evening.seats = Seats(tuple(range(1, 9)))
    second = dealt(evening.deal())
    evening.seats = Seats((1,))
    third = dealt(evening.deal(challenge))
    assert len({*first, *second, *third}) == 5 + 40 + 5


def test_a_card_that_was_handed_back_does_not_count_as_seen_and_its_replacement_does():
    evening = Evening(Fam(), 6)
    table = RecordedTable(evening)
    for player in table.ana, table.ben, table.cleo:
        player.taps(NewCard())
    held = {player.card.id for player in table.everyone}
    table.lock_in()
    next_time = [card.id for card in deck.draw(evening.room, SetUp(), 6, time_and_chance.rng)]
    assert set(next_time[-6:]) == held


def test_a_challenge_deals_five_from_one_category_with_no_overlap_and_no_repeats():
    add_musicians(42)
    evening, challenge = Evening(Fam(), 6), SetUp(challenge=musicians().pk)
    seen = dealt(evening.deal(challenge)) + dealt(evening.deal(challenge))
    assert sorted(seen) == sorted(each.name for each in musicians().identities.all())


def test_the_host_picks_a_challenge_and_a_timer_and_is_told_first_of_too_few_cards():
    room, challenge = FamRoom(), musicians().pk
    choices = room.tv.page.form("set_up").choices
    assert (choices["seconds"], str(challenge) in choices["challenge"]) == (
        ["30", "60", "90"],
        True,
    )
    assert "only 3 of your 6" in room.tv.taps("set_up", challenge=challenge).text()
    assert "only 3 of your 6" in room.tv.tries("deal").notice
    add_musicians(12)
    page = room.deal(timer="manual", seconds=90).ana.page
    assert page.text(".eyebrow") == "Category Challenge: Musician"
    assert page.texts(".card small") == ["Musician"] * 5
    assert room.state.timer == Timer(automatic=False, seconds=90)


def test_a_challenge_leaves_out_retired_names_and_makes_only_whole_cards():
    retired = {f"Starm{number}x" for number in range(4)}
    Identity.objects.filter(name__in=retired).update(retired=True)
    cards = deck.draw(0, SetUp(challenge=musicians().pk), 6, time_and_chance.rng)
    assert [len(card.rows) for card in cards] == [5, 5]
    assert not retired & {row.identity for card in cards for row in card.rows}


def test_the_host_can_deal_only_childrens_cards_if_there_are_enough():
    children, eight = SetUp(cards="children"), Seats(tuple(range(1, 9)))
    drawn = {card.id for card in deck.draw(0, children, 6, time_and_chance.rng)}
    assert drawn == {card.pk for card in IdentityCard.objects.filter(for_children=True)}
    assert "only 7 of your 8 players" in said(Fam().setup(children, eight).problem)


def test_a_challenge_with_childrens_cards_deals_and_counts_only_names_that_children_know():
    marked = {f"Starm{number}x" for number in (0, 10, 11, 12)}  # The first is on a card of theirs.
    Identity.objects.filter(name__in=marked).update(for_children=True)
    options = SetUp(cards="children", challenge=musicians().pk)
    names = [
        row.identity for card in deck.draw(0, options, 6, time_and_chance.rng) for row in card.rows
    ]
    assert sorted(names) == sorted(marked | {f"Starm{number}x" for number in range(7)})
    assert deck.size(options) == 2


def test_a_retired_category_is_not_offered_or_dealt_as_a_challenge_or_on_cards():
    drummers = Category.objects.create(name="Drummers", slot=Slot.MUSICIAN, retired=True)
    first, *rest = IdentityCard.objects.all()
    Identity.objects.filter(pk=first.musician_id).update(category=drummers)
    for number in range(5):
        Identity.objects.create(category=drummers, name=f"Drummer{number}x")
    assert sorted(deck.categories().values()) == sorted(map(str, Slot.labels))
    challenge = SetUp(challenge=drummers.pk)
    assert (deck.size(challenge), deck.draw(0, challenge, 6, time_and_chance.rng)) == (0, [])
    assert {card.id for card in deck.draw(0, SetUp(), 6, time_and_chance.rng)} == {
        card.pk for card in rest
    }


def test_flagging_a_challenge_card_flags_its_names_in_that_category_only():
    Identity.objects.create(category=Category.objects.create(name="Other"), name="Starm0x")
    deck.count_dud_names("Musician", ["Starm0x", "Starm1x"], "en")
    deck.count_dud_names("Musician", iter(["Starm1x", "Deleted meanwhile"]), "en")
    flagged = Identity.objects.filter(flagged__gt=0).values_list(
        "category__name", "name", "flagged"
    )
    assert list(flagged) == [("Musician", "Starm0x", 1), ("Musician", "Starm1x", 2)]


def test_a_full_table_still_has_cards_to_swap():
    assert len(Evening(Fam(), 15).deal().spare) == 3


def test_a_retired_card_is_never_dealt_nor_one_with_a_retired_name():
    first, second, *rest = IdentityCard.objects.all()
    IdentityCard.objects.filter(pk=first.pk).update(retired=True)
    Identity.objects.filter(pk=second.actor_id).update(retired=True)
    assert {card.id for card in deck.draw(0, SetUp(), 6, time_and_chance.rng)} == {
        card.pk for card in rest
    }


def test_the_timer_is_automatic_and_30_seconds_unless_the_host_chooses_60_or_90():
    assert Evening(Fam(), 6).deal().timer == Timer(automatic=True, seconds=30)
    with refused("30, 60 or 90"):
        Fam().choose(SetUp(), SetUp(seconds=45))


def test_a_challenges_write_in_names_the_category_and_its_card_can_be_flagged():
    add_musicians(12)
    room = FamRoom().deal(challenge=musicians().pk)
    assert f"from “{musicians().name}”" in room.ana.page.text()
    names = {row.identity for row in room.state.hands[room.ana.seat].card.rows}
    room.lock_in().read().tv.taps("start_with", head=room.ana.seat)
    room.finish().ana.taps("flag_dud")
    assert set(Identity.objects.filter(flagged=1).values_list("name", flat=True)) == names


@pytest.mark.parametrize("own", [(), (Row("Our office", "Priya"),)])
def test_flagging_a_challenge_card_spares_another_languages_category_of_the_same_name(own):
    spanish = Category.objects.create(name="Musician", language="es")
    for number in range(5):
        Identity.objects.create(category=spanish, name=f"Starm{number}x")
    drawn = deck.draw(0, SetUp(challenge=spanish.pk, language="es"), 1, time_and_chance.rng)
    (card,) = own_names.mixed_into(drawn, own, 1)
    records._count_dud(SimpleNamespace(cards={}, challenge_cards={1: card}), 1)
    flagged = Identity.objects.filter(flagged=1).values_list("category", flat=True)
    assert list(flagged) == [spanish.pk] * (5 - len(own))
