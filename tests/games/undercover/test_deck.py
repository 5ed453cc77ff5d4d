"""Which pair a room is dealt, and what the deck learns from it."""

from random import Random

import pytest

from games.models import Pack, WordPair
from games.undercover import deck, sources
from games.undercover.game import Undercover
from games.undercover.moves import SetUp
from games.undercover.state import Pair, Word
from rooms.state import time_and_chance
from tests.games.evening import Evening
from tests.support.pages import Page
from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def words(state):
    return " / ".join(sorted([state.story.pair.word.text, state.story.pair.decoy.text]))


def deals(count, **options):
    evening = Evening(Undercover(), 3)
    return [words(evening.deal(SetUp(**options))) for _ in range(count)]


def figures():
    """Civilian wins, Undercover wins, redeals and flags, of the pairs that have any."""
    rows = WordPair.objects.values_list("civilian_wins", "undercover_wins", "redealt", "flagged")
    return [row for row in rows if any(row)]


@pytest.fixture
def fruit():
    pack = Pack.objects.create(name="Fruit")
    WordPair.objects.create(
        pack=pack,
        word="Lemon",
        decoy="Lime",
        word_also="Citron | Limón",
        decoy_also="Lima",
        hard_to_rhyme=True,
    )
    return pack


def test_a_table_sees_no_pair_twice_until_its_packs_are_used_up():
    seen = deals(12)
    assert sorted(seen[:6]) == sorted(seen[6:]) == sorted(map(str, WordPair.objects.all()))


def test_a_deal_from_a_huge_deck_weighs_few_of_its_pairs(monkeypatch):
    huge, weighed = sources.PairList([f"a{n}/b{n}" for n in range(80_000)], str), []
    history = sources.History(huge.keys[:100], huge.keys[100:110])
    monkeypatch.setattr(sources, "words_of", lambda key: weighed.append(key) or key.split("/"))
    assert huge.offer(history, Random(1)).pair in huge.keys[110:]
    assert len(weighed) < 1000


def test_a_huge_deck_still_gives_its_last_fresh_pair():
    huge = sources.PairList([f"a{n}/b{n}" for n in range(5000)], str)
    history = sources.History(huge.keys[2:], huge.keys[:1])
    assert huge.offer(history, Random(1)) == (0, "a1/b1")


def test_what_one_table_has_seen_does_not_steer_another():
    evening = Evening(Undercover(), 3)
    pair = evening.deal().story.pair.id
    assert pair not in {deck.draw(evening.room, SetUp(), time_and_chance.rng).id for _ in range(20)}
    assert any(
        deck.draw(evening.room + 1, SetUp(), time_and_chance.rng).id == pair for _ in range(40)
    )


def test_only_the_chosen_packs_are_dealt_and_then_they_come_round_again(fruit):
    pets = Pack.objects.create(name="Pets")
    WordPair.objects.create(pack=pets, word="Cat", decoy="Dog")
    WordPair.objects.create(pack=pets, word="Newt", decoy="Toad", retired=True)
    assert sorted(deals(4, packs=(fruit.pk, pets.pk))) == ["Cat / Dog"] * 2 + ["Lemon / Lime"] * 2


def test_a_pair_brings_its_other_spellings_and_its_rhyme_mark(fruit):
    lemon, lime = Word("Lemon", ("Citron", "Limón")), Word("Lime", ("Lima",))
    drawn = deck.draw(0, SetUp(packs=(fruit.pk,)), time_and_chance.rng)
    assert drawn == Pair(lemon, lime, hard_to_rhyme=True, id=fruit.pairs.get().pk)


def test_retired_pairs_and_packs_are_not_offered_and_an_empty_deck_is_said_first(fruit):
    room = UndercoverRoom(3)
    Pack.objects.exclude(pk=fruit.pk).update(retired=True)
    assert room.tv.page.form("set_up").choices["packs"] == [str(fruit.pk)]
    fruit.pairs.update(retired=True)
    assert "no word pairs" in room.tv.page.text()
    assert "no word pairs" in room.tv.tries("deal").notice


def test_the_hosts_own_pairs_do_not_repeat():
    seen = deals(12, own_pairs="Gin / Rum\nCat / Dog\nBus / Tram")
    laps = {tuple(sorted(seen[start : start + 3])) for start in range(0, 12, 3)}
    assert laps == {("Bus / Tram", "Cat / Dog", "Gin / Rum")}


def test_the_hosts_own_pairs_are_read_once_however_often_the_lobby_is_loaded(monkeypatch):
    readings, read_pairs = [], deck.read_pairs
    monkeypatch.setattr(deck, "read_pairs", lambda text: readings.append(text) or read_pairs(text))
    room = UndercoverRoom(3)
    room.tv.taps("set_up", own_pairs="Oboe / Bassoon")
    assert all(guest.page.headline for guest in room.guests)
    assert readings.count("Oboe / Bassoon") == 1


def test_the_hosts_own_pairs_must_be_readable_replace_the_deck_and_are_not_added_to_it():
    Pack.objects.update(retired=True)
    room = UndercoverRoom(3)
    assert room.tv.tries("set_up", own_pairs="Gin / Rum\nCat").notice
    assert room.stored.options == SetUp()
    assert words(room.start(own_pairs="Gin / Rum").state) == "Gin / Rum"
    assert "flag_dud" not in room.finish().ana.page.verbs
    assert (WordPair.objects.count(), figures()) == (6, [])


def test_the_host_is_offered_every_count_that_can_work_and_told_first_of_a_broken_limit():
    room = UndercoverRoom(3)
    page = room.tv.taps("set_up", undercovers=2)
    assert "more Civilians than Undercovers" in page.text()
    choices = page.form("set_up").choices
    assert (choices["undercovers"], choices["decoys"]) == (["", *"123456789"], ["", *"0123456789"])


def test_a_redeal_brings_a_new_word_and_new_roles_and_counts_against_the_old_pair():
    room = UndercoverRoom(5).start()
    old = room.state.story
    WordPair.objects.filter(pk=old.pair.id).update(redealt=4)
    room.tv.taps("redeal")
    new = room.state.story
    assert (new.pair.id != old.pair.id, new.roles != old.roles, new.rounds) == (True, True, ())
    assert figures() == [(0, 0, 5, 0)]
    assert WordPair.objects.get(redealt=5).pk == old.pair.id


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
    WordPair.objects.filter(pk=room.state.story.pair.id).update(civilian_wins=7)
    room.finish(guess="<b>Ketle</b>")
    assert figures() == [(8, 0, 0, 0)]
    room.ana.taps("flag_dud")
    assert figures() == [(8, 0, 0, 1)]
    room.tv.taps("count_it")
    assert figures() == [(7, 1, 0, 1)]
    assert room.stored.results[0].points[undercover.seat] == 6 + 5
    recap = Page(room.tv.client.get(f"/{room.code}/evening").content.decode()).text(".recaps")
    assert "The Undercovers win!" in recap
    assert "Guessed “<b>Ketle</b>”: right!" in recap
