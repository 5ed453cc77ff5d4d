"""Recognises a vocabulary list, and splits each of its lines into a word and its meaning."""

from collections.abc import Sequence

import regex

from games.decks.parsing.table import SAMPLE, Row

# A meaning may hold any punctuation, so a line is split only at the first of these.
_DEFINITION = regex.compile(r'([^\t,;"|]+?)\s*(?::\s|：|=|\s-\s|[–—])\s*(.+)')
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{8}")


def split(text: str) -> list[Row] | None:
    """Returns the rows of a list typed as "word: meaning", or None if it isn't one."""
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    defined = sum(bool(_DEFINITION.fullmatch(line)) for _n, line in lines[:SAMPLE])
    others = sum(bool(regex.search(r"[\t,;|]", line)) for _n, line in lines[:SAMPLE])
    if not defined or defined < others:
        return None
    return [
        Row(number, found.groups() if (found := _DEFINITION.fullmatch(line)) else (line,))
        for number, line in lines
    ]


def is_one(rows: Sequence[Row]) -> bool:
    """Whether most rows are a word followed by what reads as its meaning."""
    sample = [row.filled for row in rows[:SAMPLE]]
    return (
        sum(_explains(cells[0], " ".join(cells[1:])) for cells in sample if cells) > len(sample) / 2
    )


def _explains(word: str, rest: str) -> bool:
    return len(rest.split()) >= len(word.split()) + 2 or bool(_UNSPACED.search(rest))
