"""Removes the numbers and bullets in front of a typed list's lines."""

from dataclasses import replace

import regex

from games.decks.parsing.table import SAMPLE, Row

_MARKER = regex.compile(
    r"(?:[(（#]?\d+\s?[.):、．）](?!\d)|#\d+\s|(?:\d{1,3}\s)?[-–]\s|[*+]\s|[•·●▪◦])\s*(?=\S)"
)
_TABBED_MARKER = regex.compile(r"(?<=(?:^|[\r\n])\ufeff? *(?:\d{1,6}[.)]|[-*–•·●▪◦]))\t")
_BARE_NUMBER = regex.compile(r"(\d{1,6})\s+(?=\S)")


def without_tabbed_markers(text: str) -> str:
    """A word processor puts a tab after each number or bullet, which doesn't start a column."""
    spaced = _TABBED_MARKER.sub(" ", text) if "\t" in text else text
    return text if "\t" in spaced else spaced


def without_numbering(rows: list[Row]) -> list[Row]:
    """Drops numbers and bullets, but only if most rows have them, so that "50 Cent" is kept."""
    firsts = [row[0] for row in rows[:SAMPLE]]
    numbers = [int(found[1]) for cell in firsts if (found := _BARE_NUMBER.match(cell))]
    if sum(bool(_MARKER.match(cell)) for cell in firsts) > len(firsts) / 2:
        marker = _MARKER
    elif len(firsts) > 1 and numbers == list(range(1, len(firsts) + 1)):
        marker = _BARE_NUMBER
    else:
        return rows
    return [
        replace(row, cells=(row[0][found.end() :], *row.cells[1:]))
        if (found := marker.match(row[0]))
        else row
        for row in rows
    ]
