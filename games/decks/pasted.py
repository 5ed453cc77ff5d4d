"""The pairs that a host types for one room."""

import re

from games.decks.entries import PairEntry
from games.decks.reading.reader import Reading, read
from games.decks.reading.shapes import PAIRS
from games.decks.reading.table import Choices
from rooms.contract.moves import Refused
from rooms.contract.words import _

_HEADER = re.compile(rb".*(decoy|\bword.*\bword)", re.IGNORECASE)


def read_pairs(text: str) -> list[tuple[str, str]]:
    """Each pair once, in the order typed. Raises `Refused` with the first bad line."""
    if not text.strip():
        return []
    reading = _read(text.encode(errors="replace"))
    if reading.bad_rows:
        first = reading.bad_rows[0]
        raise Refused(reading.at(first.line, first.cause))
    if reading.doubts:
        advice = _("Put just two words on each line, like Kettle / Teapot.")
        raise Refused(reading.at(reading.entries[0].line, advice))
    pairs: dict[str, tuple[str, str]] = {}
    for entry in reading.entries:
        pairs.setdefault(entry.key, (entry.word, entry.decoy))
    return list(pairs.values())


def _read(data: bytes) -> Reading[PairEntry]:
    """A host has no preview to ask, and "Real / Fake" on top is far likelier a pair."""
    has_header = _HEADER.match(data.lstrip())
    return read(data, PAIRS, Choices() if has_header else Choices(first_line=1))
