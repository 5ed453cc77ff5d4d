"""Vocabulary lists as teachers type and save them, and telling one from a list of pairs."""

import csv
from pathlib import Path

import pytest

import games.decks
from games.models import OwnDeck
from tests.games.decks.lists import xlsx
from tests.games.decks.own.desk import GLOSSARY, JOKE_ROWS, RIVERS, make

pytestmark = pytest.mark.usefixtures("db", "fixed_time_and_chance")
ROWS = list(RIVERS.items())
BARE = [(word, "") for word in RIVERS]
SHIPPED = sorted((Path(games.decks.__file__).parent / "shipped/en/pairs").glob("*.csv"))
YES = "Yes, it’s a vocabulary list"


def typed(pattern, above=""):
    rows = (pattern.format(n=n, w=word, m=meaning) for n, (word, meaning) in enumerate(ROWS, 1))
    return above + "\r\n".join(rows)


SEPARATORS = [": ", ":", " - ", "- ", " -", " – ", "—", " = ", " => ", " -> ", " -- ", " / ", "\t"]
WITH_MEANINGS = {
    **{f"word{each}meaning": typed(f"{{w}}{each}{{m}}") for each in [*SEPARATORS, ",", ", ", ";"]},
    "brackets": typed("{w} ({m})"),
    "numbered": typed("{n}. {w}: {m}"),
    "numbered with dashes": typed("{n} - {w} - {m}"),
    "numbered in Word": typed("{n}.\t{w}: {m}"),
    "bulleted in Word": typed("•\t{w} – {m}"),
    "from a chat": typed("- **{w}**: {m}"),
    "under a title": typed("{w}: {m}", "Year 8 rivers\n\n"),
    "under a caption": typed("{w}: {m}", "Rivers:\n"),
    "under a typed header": typed("{w}: {m}", "Word: Meaning\n"),
    "CSV": typed('{w},"{m}"').encode(),
    "CSV with a header": typed('{n},{w},"{m}"', "No,Term,Definition\n").encode("utf-8-sig"),
    "CSV with a title": typed("{w};{m}", "Rivers;\nWord;Meaning\n").encode("cp1252"),
    "CSV typed by hand": typed("{w},{m}", "Word,Meaning\n").encode(),
    "CSV of one column": typed('"{w}: {m}"').encode(),
    "xlsx": xlsx(Rivers=ROWS),
    "xlsx with a title": xlsx(Rivers=[["Year 8"], [], ["Term", "Definition"], *ROWS]),
    "xlsx of one column": xlsx(Rivers=[[line] for line in GLOSSARY.splitlines()]),
}
WITHOUT = {
    "a line each": typed("{w}"),
    "one line": ", ".join(RIVERS),
    "numbered": typed("{n}) {w}"),
    "numbered with dashes": typed("{n} - {w}"),
    "bulleted in Word": typed("•\t{w}"),
    "under a header": typed("{w}", "Vocabulary\n"),
    "under comments": typed("{w}", "# Exported: May\n# By: Ms Roy\nWord\n").encode(),
    "an empty column": typed("{w},", "Word,Meaning\n").encode(),
    "xlsx": xlsx(Rivers=[[word] for word in RIVERS]),
}


@pytest.mark.parametrize("how", WITH_MEANINGS)
def test_words_and_their_meanings_are_read(how):
    assert make(WITH_MEANINGS[how], "words").rows == ROWS


@pytest.mark.parametrize("how", WITHOUT)
def test_single_words_are_read(how):
    assert make(WITHOUT[how], "words").rows == BARE


@pytest.mark.parametrize("words", [["co-operate", "re-enter", "x-ray"], ["and/or", "he/she", "it"]])
def test_a_word_is_not_split_at_its_own_hyphen_or_slash(words):
    assert make("\n".join(words), "words").rows == [(word, "") for word in words]


def test_a_hyphen_with_a_phrase_after_it_starts_a_meaning():
    deck = make("erosion-wearing away of rock\nmeander-a bend in a river", "words")
    assert deck.rows == [("erosion", "wearing away of rock"), ("meander", "a bend in a river")]


def test_a_word_may_have_commas_of_its_own():
    deck = make("go, went, gone: to move\nsee, saw, seen: to look", "words")
    assert deck.rows == [("go, went, gone", "to move"), ("see, saw, seen", "to look")]


@pytest.mark.parametrize("separator", [": ", " - ", "\t", ","])
@pytest.mark.parametrize("left_open", [False, True])
def test_some_words_may_have_no_meaning(separator, left_open):
    end = separator if left_open else ""
    deck = make(f"delta{separator}a river’s mouth\nbank{end}\nbed{end}\nsource{end}", "words")
    assert deck.rows == [("delta", "a river’s mouth"), ("bank", ""), ("bed", ""), ("source", "")]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (typed("{w}: {m}", "Year 8 rivers\n"), ROWS),
        (typed("{w}\t{m}", "French\tEnglish\n"), ROWS),
        (typed("{w}", "Unit 3: Rivers\n"), BARE),
        (typed("{w}", "Spelling words\n"), BARE),
    ],
)
def test_a_likely_title_is_asked_about_and_not_dealt(text, rows):
    preview = make(text, "words")
    assert "may be a heading or part of the list" in preview.text()
    assert preview.press("Save the deck").rows == rows


@pytest.mark.parametrize("how", WITH_MEANINGS)
def test_a_glossary_given_as_pairs_is_asked_about(how):
    asked = make(WITH_MEANINGS[how], "pairs")
    assert asked.notice == "This looks like words and their meanings. Is it a vocabulary list?"
    assert not OwnDeck.objects.exists()
    deck = asked.press(YES).press("Save the deck")
    assert (deck.deck.kind, deck.rows) == ("words", ROWS)


@pytest.mark.parametrize(
    "text",
    [
        "Term,Definition\nchien,dog\nchat,cat",
        "erosion: wearing away\ndelta: river mouth\nmeander: a bend",
        "侵蚀：岩石被风和水慢慢磨损\n三角洲：河口冲积而成的平原",
    ],
)
def test_so_is_one_with_short_meanings_or_no_spaces(text):
    assert "words and their meanings" in make(text, "pairs").notice


def test_single_words_given_as_pairs_are_asked_about():
    asked = make(typed("{w}"), "pairs")
    assert asked.notice == "These look like single words, not pairs. Is it a vocabulary list?"
    assert asked.press(YES).press("Save the deck").rows == BARE


def test_the_host_may_answer_that_they_are_pairs():
    deck = make("Gravy / Bread and butter pudding").press("No, save them as pairs")
    assert (deck.deck.kind, deck.rows) == ("pairs", [("Gravy", "Bread and butter pudding")])


@pytest.mark.parametrize("pack", SHIPPED, ids=lambda path: path.stem)
def test_no_shipped_pack_is_taken_for_a_glossary(pack):
    pairs = [(row["word"], row["decoy"]) for row in csv.DictReader(pack.read_text().splitlines())]
    assert make(pack.read_bytes()).rows == pairs
    assert make("\n".join(map(" - ".join, pairs))).rows == pairs


def test_a_glossary_is_not_added_to_a_deck_of_pairs():
    deck = make().press("Add", text=GLOSSARY)
    assert "These look like words and their meanings" in deck.notice
    assert deck.rows == JOKE_ROWS
