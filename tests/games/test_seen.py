"""A group meets no word or identity twice until its deck is used up."""

import pytest

from games import seen
from games.fam import deck
from games.fam.moves import SetUp
from games.models import IdentityCard
from tests.support.groups import Friends, make_deck
from tests.support.party import FamRoom, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def pair_in(room):
    pair = room.state.story.pair
    return frozenset((pair.word.text, pair.decoy.text))


def names_in(room):
    return {row.identity for hand in room.state.hands.values() for row in hand.card.rows}


@pytest.mark.parametrize("words", ["packs", "own pairs", "own deck"])
def test_no_pair_repeats_until_all_are_used_and_then_none_repeats_again(words):
    room, listed = UndercoverRoom(3), "\n".join(f"Cat{n}x, Dog{n}x" for n in range(6))
    if words == "own deck":
        room.tv.taps("set_up", decks=[make_deck(room.tv.client, "Pets", "pairs", listed)])
    elif words == "own pairs":
        room.tv.taps("set_up", own_pairs=listed)
    dealt = [pair_in(room.deal())]
    friends = Friends.kept_in(room)
    for week in range(1, 12):
        room = friends.next_week()
        assert (room.tv.page.form("deal").label == "Play a pair again") == (week == 6)
        dealt.append(pair_in(room.deal()))
    assert len(set(dealt[:6])) == len(set(dealt[6:])) == 6


def test_no_identity_repeats_until_the_cards_are_used_and_then_they_start_again():
    room = FamRoom().deal()
    dealt, repeats = [names_in(room)], []
    friends = Friends.kept_in(room)
    for _week in range(5):
        room = friends.next_week().deal()
        dealt.append(names_in(room))
        repeats.append(room.state.repeats)
    assert len(set().union(*dealt[:3])) == len(set().union(*dealt[3:])) == 18 * 5
    assert repeats == [False, False, True, False, False]


def test_using_up_one_deck_forgets_nothing_of_another():
    room = UndercoverRoom(3)
    friends, from_the_packs = Friends.kept_in(room), {pair_in(room.deal())}
    for _week in range(2):
        friends.next_week().deal(own_pairs="Cat, Dog")
    room = friends.next_week()
    room.forge(room.tv, "set_up", timely=False, keep_own_pairs="False")
    from_the_packs.add(pair_in(room.deal()))
    for _week in range(4):
        from_the_packs.add(pair_in(friends.next_week().deal()))
    assert len(from_the_packs) == 6
    room = friends.next_week()
    assert room.stored.used_up


def test_what_one_group_has_seen_is_still_new_to_another():
    room = UndercoverRoom(3)
    friends = Friends.kept_in(room)
    room.deal(own_pairs="Cat, Dog")
    room = UndercoverRoom(3)
    room.tv.taps("set_up", own_pairs="Cat, Dog")
    others = Friends.kept_in(room)
    assert friends.next_week().stored.used_up
    assert not others.next_week().stored.used_up


@pytest.mark.parametrize("used_up", [SetUp(language="es"), SetUp(cards="children")])
def test_using_up_some_cards_forgets_none_of_the_others(used_up):
    IdentityCard.objects.update(for_children=False)
    friends = Friends.kept_in(FamRoom().deal())
    room = friends.next_week()
    deck.start_again(room.id, used_up)
    assert len(seen.keys_in(room.id)) == 6 * 5
