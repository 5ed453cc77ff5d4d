"""Which pair a room is dealt, and what the deck learns from it, through the real pages."""

import pytest

from games.models import Pack, WordPair
from games.undercover import deck
from games.undercover.moves import SetUp
from games.undercover.state import Pair, Word
from rooms import world
from tests.games.unseen import tap_unseen
from tests.support.pages import Page
from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def words(room):
    pair = room.state.story.pair
    return " / ".join(sorted([pair.word.text, pair.decoy.text]))


def deals(room, count):
    seen = []
    for _ in range(count):
        seen.append(words(room))
        tap_unseen(room, room.tv, "redeal", deal=len(room.party.results))
    return seen


def figures():
    """Civilian wins, Undercover wins, redeals and flags, of the pairs that have any."""
    rows = WordPair.objects.values_list("civilian_wins", "undercover_wins", "redealt", "flagged")
    return [row for row in rows if any(row)]


@pytest.fixture
def fruit():
    pack = Pack.objects.create(name="Fruit")
    WordPair.objects.create(
        pack=pack, word="Lemon", decoy="Lime", word_also="Citron | Limón", hard_to_rhyme=True
    )
    return pack


def test_a_table_sees_no_pair_twice_until_its_packs_are_used_up():
    seen = deals(UndercoverRoom(3).deal(), 12)
    assert sorted(seen[:6]) == sorted(seen[6:]) == sorted(map(str, WordPair.objects.all()))


def test_what_one_table_has_seen_does_not_steer_another():
    room = UndercoverRoom(3).deal()
    pair = room.state.story.pair.id
    assert pair not in {deck.draw(room.id, SetUp(), world.rng).id for _ in range(40)}
    assert pair in {deck.draw(room.id + 1, SetUp(), world.rng).id for _ in range(40)}


def test_only_the_chosen_packs_are_dealt_and_then_they_come_round_again(fruit):
    assert deals(UndercoverRoom(3).deal(packs=fruit.pk), 3) == ["Lemon / Lime"] * 3


def test_a_pair_brings_its_other_spellings_and_its_rhyme_mark(fruit):
    lemon = Word("Lemon", ("Citron", "Limón"))
    drawn = deck.draw(0, SetUp(packs=(fruit.pk,)), world.rng)
    assert drawn == Pair(lemon, Word("Lime"), hard_to_rhyme=True, id=fruit.pairs.get().pk)


def test_retired_pairs_and_packs_are_not_offered_and_an_empty_deck_is_said_first(fruit):
    room = UndercoverRoom(3)
    Pack.objects.exclude(pk=fruit.pk).update(retired=True)
    assert room.tv.page.form("set_up").choices["packs"] == [str(fruit.pk)]
    fruit.pairs.update(retired=True)
    assert "no word pairs" in room.tv.page.text()
    assert "no word pairs" in room.tv.tries("deal").notice


def test_the_hosts_own_pairs_replace_the_deck_do_not_repeat_and_are_not_added_to_it():
    Pack.objects.update(retired=True)
    room = UndercoverRoom(3).deal(own_pairs="Gin / Rum\nCat / Dog\nBus / Tram")
    seen = deals(room, 6)
    assert sorted(seen[:3]) == sorted(seen[3:]) == ["Bus / Tram", "Cat / Dog", "Gin / Rum"]
    room.tv.taps("start_anyway")
    assert "flag_dud" not in room.finish().ana.page.verbs
    assert (WordPair.objects.count(), figures()) == (6, [])


def test_own_pairs_that_cannot_be_read_are_refused_at_set_up():
    room = UndercoverRoom(3)
    assert room.tv.tries("set_up", own_pairs="Gin / Rum\nCat").notice
    assert room.party.options == SetUp()


def test_a_broken_limit_is_said_before_the_deal():
    room = UndercoverRoom(3)
    assert "more Civilians than Undercovers" in room.tv.taps("set_up", undercovers=2).text()


def test_a_redeal_brings_a_new_word_and_new_roles_and_counts_against_the_old_pair():
    room = UndercoverRoom(5).start()
    old = room.state.story
    room.tv.taps("redeal")
    new = room.state.story
    assert (new.pair.id != old.pair.id, new.roles != old.roles, new.rounds) == (True, True, ())
    assert figures() == [(0, 0, 1, 0)]
    assert WordPair.objects.get(redealt=1).pk == old.pair.id


def test_an_admins_edit_does_not_change_a_game_under_way():
    room = UndercoverRoom(3).start()
    regular = room.living("regular")[0]
    word = regular.page.secret
    WordPair.objects.all().delete()
    assert regular.page.secret == word
    assert room.finish(guess=word).tv.page.headline == "The Undercovers win!"


def test_a_pairs_figures_the_scores_and_the_recap_follow_the_result_a_flag_and_count_it():
    room = UndercoverRoom(3).start()
    (undercover,) = room.living("undercover")
    assert figures() == []
    room.finish(guess="<b>Ketle</b>")
    assert figures() == [(1, 0, 0, 0)]
    room.ana.taps("flag_dud")
    assert figures() == [(1, 0, 0, 1)]
    room.tv.taps("count_it")
    assert figures() == [(0, 1, 0, 1)]
    assert {s: won for s, won in room.party.results[0].points.items() if won} == {
        undercover.seat: 5
    }
    recap = Page(room.tv.client.get(f"/{room.code}/evening").content.decode()).text(".recaps")
    assert "The Undercovers win!" in recap
    assert "Guessed “<b>Ketle</b>”: right!" in recap
