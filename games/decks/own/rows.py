"""Reads what a host types or uploads into the rows of a deck, with the admin's reader."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from games.decks.entries import Entry, IdentityEntry, PairEntry, WordEntry
from games.decks.limits import MOST_OWN_KILOBYTES, MOST_OWN_ROWS
from games.decks.parsing import glossary
from games.decks.parsing.reader import Reading, read
from games.decks.parsing.shapes import GLOSSARY, IDENTITIES, PAIRS, WORDS, Shape
from games.decks.parsing.table import Choices
from games.models import Kind
from rooms.contract.moves import Refused
from rooms.contract.words import _

SHAPES: dict[str, Shape[Entry]] = {
    Kind.PAIRS: PAIRS,
    Kind.IDENTITIES: IDENTITIES,
    Kind.WORDS: GLOSSARY,
}
_FILLED_LINE = re.compile(rb"[^\s,;\0][^\r\n]*")
_MOST_LINES_A_ROW = 10  # JSON spreads a row over several.


class DeckRow(NamedTuple):
    first: str
    second: str
    key: str


def read_list(data: bytes, kind: str, choices: Choices) -> Reading[Entry]:
    """Reads a list, or raises `Refused` if it can't be read at all or is too long."""
    check_size(len(data))
    check_count(len(_FILLED_LINE.findall(data)) // _MOST_LINES_A_ROW)  # Before the slow reading.
    reading = read(data, SHAPES[kind], choices)
    if kind == Kind.WORDS and _has_no_meanings(reading):
        bare = read(data, WORDS, choices)
        # Only as a glossary is "Unit 3: Rivers" seen to be unlike the words below it.
        if len(reading.rows) == 1 or len(bare.rows) <= len(reading.rows):
            reading = bare
    check_count(len(reading.rows))
    return reading


def is_a_glossary(data: bytes, choices: Choices) -> bool:
    """Whether a list that was given as pairs reads as words and their meanings."""
    try:
        reading = read(data, GLOSSARY, Choices(encoding=choices.encoding, sheet=choices.sheet))
    except Refused:
        return False
    columns = reading.columns
    if "word" not in columns.fields or "meaning" not in columns.fields:
        return False
    word, meaning = columns.fields["word"], columns.fields["meaning"]
    is_headed = GLOSSARY.is_header([columns.labels[word], columns.labels[meaning]])
    return is_headed or glossary.is_one([(row[word], row[meaning]) for row in reading.rows])


def check_size(size: int) -> None:
    if size > MOST_OWN_KILOBYTES * 1024:
        raise Refused(_("This list is over %(most)s KB. Split it.", most=MOST_OWN_KILOBYTES))


def check_count(rows: int) -> None:
    if rows > MOST_OWN_ROWS:
        raise Refused(_("A deck can have up to %(most)s rows. Split it.", most=MOST_OWN_ROWS))


def rows_of(entries: Iterable[Entry]) -> list[DeckRow]:
    """Returns each entry once, in its first place."""
    rows: dict[str, DeckRow] = {}
    for row in map(_row, entries):
        rows.setdefault(row.key, row)
    return list(rows.values())


def typed_row(kind: str, first: str, second: str) -> DeckRow:
    """Validates one row as it would be in a list, or raises `Refused`."""
    shape = SHAPES[kind]
    return _row(shape.build(0, dict(zip(shape.required_names, (first, second), strict=False))))


def _has_no_meanings(reading: Reading[Entry]) -> bool:
    """Whether a list is one column of words, or several words typed on one line."""
    on_one_line = len(reading.rows) == 1 and len(reading.rows[0].filled) > 2
    return on_one_line or "meaning" not in reading.columns.fields


def _row(entry: Entry) -> DeckRow:
    match entry:
        case PairEntry():
            return DeckRow(entry.word, entry.decoy, entry.key)
        case WordEntry():
            return DeckRow(entry.word, entry.meaning, entry.key)
        case IdentityEntry():
            return DeckRow(entry.name, "", entry.key)
    raise TypeError(entry)
