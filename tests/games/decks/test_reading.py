"""Lists in the shapes that people save them in."""

import json

import pytest

from games.decks.reading import shapes
from games.decks.reading.reader import read
from games.decks.reading.table import Choices
from rooms.drawing import plain
from tests.games.decks.lists import PAIRS, lines, xlsx

CSV = lines("{a},{b}", above="word,decoy")
OBJECTS = [{"id": n, "civilian": a, "spy": b} for n, (a, b) in enumerate(PAIRS)]
SAME_PAIRS = {
    "csv": CSV,
    "no header": lines("{a},{b}"),
    "quoted, with spaces": lines('"{a}", "{b}"'),
    "tabs": lines("{a}\t{b}"),
    "old Mac line ends": lines("{a},{b}", end="\r"),
    "doubled line ends": lines("{a},{b}", end="\r\r\n"),
    "European Excel": (lines("{a};{b}", above="Civilian;Spy", end="\r\n") + ";\r\n").encode(
        "cp1252"
    ),
    "Excel's separator hint": lines("{a};{b}", above="sep=;"),
    "byte-order mark": CSV.encode("utf-8-sig"),
    "UTF-16": CSV.encode("utf-16"),
    "UTF-16 without a mark": CSV.encode("utf-16-be"),
    "titles above": lines("{a},{b},", above="Our words,,\nSaved:,2 May,\n,,\nWord 1,Word 2,Notes"),
    "a caption above": lines("{a} / {b}", above="For Saturday:"),
    "a total below": CSV + "Total,4\n",
    "two files joined": CSV.replace("Piñata", "word,decoy\nPiñata"),
    "columns in another order": lines("{b},easy,{a}", above="Undercover,Level,Civilian word"),
    "ids and no header": lines("p{n},{a},{b}"),
    "French header": lines("{a};{b}", above="Mot civil;Mot imposteur"),
    "Chinese header": lines("{a}，{b}", above="平民词，卧底词"),
    "unknown header over ids": lines("{n},{a},{b}", above="Sorszám,Szó 1,Szó 2"),
    "numbered": lines("{n}) {a} / {b}"),
    "bare numbers": lines("{n} {a} vs {b}"),
    "bullets": lines("- {a} - {b}"),
    "long dashes": lines("{a}——{b}"),
    "tight slashes": lines("{a}/{b}"),
    "a different separator on each line": "Harp, Lyre\nÉclair / Doughnut\n"
    "Fire engine - Tow truck\nPiñata; Kite",
    "a Markdown table": lines("| {a} | {b} |", above="| Word | Decoy |\n|---|---|"),
    "a code fence": f"```csv\n{CSV}```",
    "JSON arrays": json.dumps(PAIRS),
    "JSON objects, wrapped": json.dumps({"tags": ["fun"], "pairs": OBJECTS}),
    "JSON with unknown keys": json.dumps([{"id": 7, "x": a, "y": b} for a, b in PAIRS]),
    "JSON with a list inside": json.dumps([{"words": both} for both in PAIRS]),
    "JSON mapping": json.dumps(dict(PAIRS)),
    "JSON strings": json.dumps([f"{a} / {b}" for a, b in PAIRS]),
    "JSON lines": "\n".join(map(json.dumps, OBJECTS)),
    "xlsx": xlsx(Empty=[], Words=[["Our words"], [], ["Word", "Decoy"], *PAIRS]),
    "xlsx typed in one column": xlsx(Words=[[f"{a} / {b}"] for a, b in PAIRS]),
}
NAMES = ["Ada Lovelace", "Harry Connick, Jr.", "50 Cent", "AC/DC", "Björk"]
SAME_NAMES = {
    "one to a line": "\r\n".join(NAMES),
    "under a heading": "\n".join(["Names", *NAMES]),
    "quoted": "\n".join(f'"{name}"' for name in NAMES),
    "numbered": "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
    "wide": "\n".join(["No.;Name;Land", *(f"1;{name};UK" for name in NAMES)]).encode("cp1252"),
    "JSON": json.dumps({"names": NAMES}),
}


def reading(source, shape=shapes.PAIRS, **choices):
    return read(source.encode() if isinstance(source, str) else source, shape, Choices(**choices))


def pairs(result):
    return [(entry.word, entry.decoy) for entry in result.entries]


def guesses(result):
    return {doubt.choice: doubt.guess for doubt in result.doubts}


@pytest.mark.parametrize("form", SAME_PAIRS)
def test_the_same_pairs_come_out_however_they_were_saved(form):
    result = reading(SAME_PAIRS[form])
    assert (pairs(result), result.bad_rows, result.doubts) == (PAIRS, [], [])


@pytest.mark.parametrize("form", SAME_NAMES)
def test_names_stay_whole_however_they_were_saved(form):
    result = reading(SAME_NAMES[form], shapes.IDENTITIES)
    assert ([entry.name for entry in result.entries], result.doubts) == (NAMES, [])


def test_a_hyphen_inside_a_word_does_not_split_it():
    assert pairs(reading("T-shirt/Vest\nYo-yo/Top")) == [("T-shirt", "Vest"), ("Yo-yo", "Top")]


def test_json_grouped_by_theme_names_its_packs():
    result = reading(json.dumps({"Music": PAIRS[:1], "Food": PAIRS[1:2]}))
    assert [(entry.pack, entry.word) for entry in result.entries] == [
        ("Music", "Harp"),
        ("Food", "Éclair"),
    ]


def test_a_title_that_is_left_out_is_mentioned():
    result = reading(f"Our words\n{CSV}")
    assert [plain(note) for note in result.notes] == ["Lines left out as titles: 1 “Our words”."]


@pytest.mark.parametrize("top", ["Word search,Crossword", "Plan A,Plan B", "ELSŐ,MÁSODIK"])
def test_a_first_row_that_may_be_a_header_is_asked_about(top):
    source = lines("{a},{b}", above=top)
    assert guesses(reading(source)) == {"first_line": "2"}
    assert pairs(reading(source, first_line=2)) == PAIRS
    assert pairs(reading(source, first_line=1)) == [tuple(top.split(",")), *PAIRS]


def test_a_header_in_an_unknown_language_passes_for_a_pair_but_is_shown():
    result = reading(lines("{a},{b}", above="Szó,Csali"))
    assert pairs(result) == [("Szó", "Csali"), *PAIRS]
    assert "the list starts with “Szó, Csali”" in plain(result.notes[0])


def test_numbering_is_dropped_from_a_list_that_names_its_packs():
    assert pairs(reading(lines("{n}. {a},{b},Things", above="Word,Decoy,Theme"))) == PAIRS


def test_pairs_above_something_like_a_header_are_not_dropped_unasked():
    assert guesses(reading("Harp,Lyre\nCitizen,Spy\nKite,Drone")) == {"first_line": "3"}


def test_a_title_set_apart_above_names_is_asked_about():
    result = reading("\n".join(["Our heroes", "", *NAMES]), shapes.IDENTITIES)
    assert guesses(result) == {"first_line": "3"}


def test_a_category_in_the_first_column_is_guessed_and_asked_about():
    source = lines("Things,{a},{b}")
    assert (guesses(reading(source)), pairs(reading(source))) == ({"columns": "2,3"}, PAIRS)
    chosen = reading(source, columns={"word": "2", "decoy": "3", "pack": "1"})
    assert (chosen.doubts, chosen.entries[0].pack) == ([], "Things")


@pytest.mark.parametrize("header", ["", "word1,word2,word3"])
def test_three_related_words_are_asked_about(header):
    assert guesses(reading(lines("{a},{b},Big {a}", above=header))) == {"columns": "1,2"}


def test_an_id_is_never_taken_for_a_word():
    assert reading(lines("{n},{a}")).entries == []


def test_names_that_all_have_a_comma_are_asked_about():
    source = "Lovelace, Ada\nHanks, Tom"
    assert guesses(reading(source, shapes.IDENTITIES)) == {"columns": "1"}
    assert reading(source, shapes.IDENTITIES, separator="none").entries[1].name == "Hanks, Tom"


def test_a_category_beside_the_first_name_does_not_make_it_a_header_unasked():
    result = reading("Tom Hanks,Actor\nSting,Musician", shapes.IDENTITIES)
    assert "first_line" in guesses(result)


def test_a_workbook_with_two_lists_is_asked_about():
    source = xlsx(Old=[["Kite", "Drone"]], New=PAIRS)
    assert guesses(reading(source)) == {"sheet": "Old"}
    assert pairs(reading(source, sheet="New")) == PAIRS


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("mac_roman", "Crêpe,Café\nPiñata,Kite"),
        ("cp1250", "Łódź,Kraków\nKsiążka,Zeszyt"),
        ("cp1251", "Чашка,Кружка\nМаяк,Мельница\nКошка,Собака"),
        ("gb18030", "铅笔,钢笔\n苹果,香蕉\n老师,学生"),
    ],
)
def test_an_old_encoding_is_asked_about_and_read_once_named(encoding, text):
    assert guesses(reading(text.encode(encoding))) == {"encoding": encoding}
    named = reading(text.encode(encoding), encoding=encoding)
    assert pairs(named) == [tuple(line.split(",")) for line in text.splitlines()]
