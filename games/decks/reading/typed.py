"""Lists as people type them: "1. Kettle / Teapot"."""

from dataclasses import replace

import regex

from games.decks.reading.table import SAMPLE, Row

# Surest first. These are no part of a word, so each line may use a different one.
_CLEAR = [
    regex.compile(pattern, regex.IGNORECASE)
    for pattern in [
        r"\t+",
        r"(?<=\s)[/|\\](?=\s)",
        r"<?[-=]>|[→↔⇔]|——|--",
        r"(?<=\s)(?:\p{Pd}|vs?\.?|versus)(?=\s)",
        r"[;；]",
        r"[,，]",
    ]
]
# These may be inside a word (AC/DC, T-shirt), so they count only if most lines have them.
_UNCLEAR = [
    regex.compile(pattern)
    for pattern in [
        r"[/／|｜]",
        r"[–—]",
        r"[=:：、]|(?<=\s)&(?=\s)",
        r"(?<=\S)  +|(?<=\p{Han})\s(?=\p{Han})",
    ]
]
_HYPHEN = regex.compile(r"(?<=\S)-")
_MARKER = regex.compile(r"(?:[(（#]?\d+\s?[.):、．）](?!\d)|#\d+\s|[-*+–]\s|[•·●▪◦])\s*(?=\S)")
_BARE_NUMBER = regex.compile(r"(\d{1,6})\s+(?=\S)")
_QUOTED = regex.compile(r'["“]([^"“”]*)["”]')


def reach(lines: list[str]) -> int:
    """How many lines the commonest spaced separator, such as " / ", splits."""
    return max(sum(bool(pattern.search(line)) for line in lines) for pattern in _CLEAR[1:4])


def split(rows: list[Row]) -> list[Row]:
    lines = [row[0] for row in rows[:SAMPLE]]
    candidates = [*_CLEAR, *_UNCLEAR, _HYPHEN] if len(lines) > 1 else [*_CLEAR, *_UNCLEAR]
    counts = {pattern: sum(bool(pattern.search(line)) for line in lines) for pattern in candidates}
    usual = max(counts, key=counts.__getitem__)
    separators = [*_CLEAR, usual] if counts[usual] > len(lines) / 2 else _CLEAR
    if usual in _CLEAR:
        separators = [usual, *_CLEAR]
    return [_split(row, separators) for row in rows]


def split_strays(rows: list[Row]) -> list[Row]:
    """Split the lines that were typed with another separator than the rest."""
    return [_split(row, _CLEAR) if len(row.cells) == 1 else row for row in rows]


def _split(row: Row, separators: list[regex.Pattern[str]]) -> Row:
    for separator in separators:
        if len(cells := separator.split(row[0])) > 1:
            return replace(row, cells=tuple(_unquoted(cell.strip()) for cell in cells))
    return row


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1] if quoted else cell


def without_numbering(rows: list[Row]) -> list[Row]:
    """Drop numbers and bullets if most rows have them: one "50 Cent" is not numbering."""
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
