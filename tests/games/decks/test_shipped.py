"""The parts of the shipped decks that a machine can check."""

import csv
from collections import Counter
from functools import cache

import pytest

from games import languages
from games.decks.curation.minimum_sizes import FULL_TABLE, PAIRS_FOR_AN_EVENING
from games.decks.parsing.reader import read
from games.decks.parsing.shapes import CARDS, IDENTITIES, PAIRS
from games.decks.seeding.catalogue import FOLDER, language_folders, read_catalogue
from games.models import Slot
from games.spelling import fold
from rooms.rendering.html import plain

LANGUAGES = ["ar", "de", "en", "es", "fr", "id", "pt-br", "zh-hans"]
FILES = {
    **dict.fromkeys(sorted(FOLDER.glob("*/pairs/*.csv")), PAIRS),
    **dict.fromkeys(sorted(FOLDER.glob("*/identities/*.csv")), IDENTITIES),
    **dict.fromkeys(sorted(FOLDER.glob("*/cards.csv")), CARDS),
    **dict.fromkeys(sorted(FOLDER.glob("*/childrens-names.csv")), IDENTITIES),
}


@cache
def catalogue(language):
    return read_catalogue(FOLDER / language)


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def shipped(language):
    return catalogue(language)


@pytest.fixture
def english():
    return catalogue("en")


@pytest.fixture
def pairs(shipped):
    return [pair for pack in shipped.packs for pair in pack.pairs]


def more_often_than(most, keys):
    return [key for key, count in Counter(keys).items() if count > most]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(FOLDER).as_posix())
def test_every_row_is_good(path):
    """Parsing checks the lengths, and that no alternative is its pair's other word."""
    reading = read(path.read_bytes(), FILES[path])
    assert [f"{row.line}: {plain(row.cause)}" for row in reading.bad_rows] == []
    assert len(reading.entries) == len(list(csv.DictReader(path.read_text("utf-8").splitlines())))


def test_each_folder_is_a_language_that_a_deck_can_have():
    assert [folder.name for folder in language_folders()] == LANGUAGES
    assert set(LANGUAGES) <= dict(languages.choices()).keys()


def test_every_file_is_listed(language, shipped):
    listed = [group.file for group in [*shipped.packs, *shipped.challenges]]
    assert sorted(listed) == sorted(path.stem for path in (FOLDER / language).glob("*/*.csv"))


def test_there_are_enough_pairs(shipped, pairs):
    assert len(pairs) >= 500
    assert any(pack.for_children for pack in shipped.packs)
    assert min(len(pack.pairs) for pack in shipped.packs) >= PAIRS_FOR_AN_EVENING


def test_english_has_more_pairs_with_pop_culture_and_an_opt_in_pack_for_grown_ups(english):
    assert sum(len(pack.pairs) for pack in english.packs) >= 1600
    assert len(english.packs) >= 20
    assert sum(pack.for_children for pack in english.packs) >= 3
    usual = {pack.file for pack in english.packs if not pack.for_children and not pack.opt_in}
    assert {"screen", "music", "internet", "work", "dating"} <= usual
    assert [pack.file for pack in english.packs if pack.opt_in] == ["cheeky"]


def test_no_pair_is_there_twice(pairs):
    assert more_often_than(1, (pair.key for pair in pairs)) == []


def test_no_word_is_in_more_than_three_pairs(pairs):
    words = (fold(word) for pair in pairs for word in (pair.word, pair.decoy))
    assert more_often_than(3, words) == []


def test_no_guess_is_right_for_both_halves(pairs):
    def names(also):
        return {fold(name) for name in also.split("|") if name}

    assert [str(pair) for pair in pairs if names(pair.word_also) & names(pair.decoy_also)] == []


def test_there_are_enough_cards(shipped):
    assert len(shipped.cards) >= 45
    everywhere = [card for card in shipped.cards if not card.known_in and not card.retired]
    assert sum(card.for_children for card in everywhere) >= FULL_TABLE


def test_english_has_more_cards_and_challenges(english):
    assert len(english.cards) >= 200
    assert sum(card.for_children for card in english.cards) >= 40
    assert len(english.challenges) >= 3
    assert min(len(category.identities) for category in english.challenges) >= 80


def test_no_identity_is_there_twice(shipped):
    on_cards = [fold(name) for card in shipped.cards for name in card.names]
    others = [each.key for category in shipped.challenges for each in category.identities]
    assert more_often_than(1, on_cards + others) == []


def test_each_row_of_a_card_has_its_category(shipped):
    assert len(set(shipped.card_categories)) == len(Slot)


def test_the_english_categories_are_named_after_their_rows(english):
    assert english.card_categories == Slot.labels


def test_each_of_the_childrens_names_is_in_that_row_of_an_adults_card(english):
    adults = [card for card in english.cards if not card.for_children]
    on_cards = {row for card in adults for row in zip(Slot.values, card.names, strict=True)}
    assert {(each.slot, each.name) for each in english.childrens_names} - on_cards == set()
