"""Recognises a vocabulary list, and splits each of its lines into a word and its meaning."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from games.decks.parsing import typed
from games.decks.parsing.numbering import without_numbering
from games.decks.parsing.shapes import GLOSSARY
from games.decks.parsing.table import SAMPLE, Row


def _split_at(separator: str, meaning: str = "(.*)") -> regex.Pattern[str]:
    """A meaning may hold any punctuation, so a line is split only at its first separator."""
    word = r'(?!#+\s|//\s)((?:[^\t,;"|]|, ){1,200}?)'
    return regex.compile(f"{word}(?:{separator}){meaning}", regex.DOTALL)


_DEFINITION = _split_at(r":(?![\d/])|：|[-=]>|[=→]|--|——|\s\p{Pd}++>?(?!\d)|\p{Pd}\s|\s/\s")
# These may be inside a term (Gay-Lussac, ox-bow), so they count only if most lines have them.
_UNCLEAR = [
    _split_at(r"[–—]|  |(?<=\p{Han})\s(?=\p{Han})"),
    _split_at(r"\s\(", r"(\S+ .+)\)"),
]
_HYPHEN = _split_at("-", r"([^\s,]+ [^\s,]+ .+)")
_DELIMITER = regex.compile(r"[\t,;|]")
_BOLD = regex.compile(r"\*\*(.+?)\*\*")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{8}")


def split(lines: list[Row]) -> list[Row] | None:
    """Splits lines that were typed as "word: meaning". Returns None for any other list."""
    if by_hand := _split_at_first_comma(lines):
        return by_hand
    if any(GLOSSARY.is_header(_DELIMITER.split(row[0])) for row in lines[:SAMPLE]):
        return None
    lines = without_numbering([replace(row, cells=(_BOLD.sub(r"\1", row[0]),)) for row in lines])
    sample = [row[0] for row in lines[:SAMPLE]]
    for pattern in (_DEFINITION, *_UNCLEAR, *([_HYPHEN] if len(sample) > 1 else [])):
        found = [(line, pattern.fullmatch(line)) for line in sample]
        defined = sum(bool(match and match[2]) for _line, match in found)
        delimited = sum(not match and bool(_DELIMITER.search(line)) for line, match in found)
        if defined >= (max(delimited, 1) if pattern is _DEFINITION else len(sample) // 2 + 1):
            numbers = {row.line for row in lines}
            return [_defined(row, pattern, row.line - 1 in numbers) for row in lines]
    return None


def is_one(rows: Sequence[tuple[str, str]]) -> bool:
    """Whether the second cells of these rows read as the meanings of the first."""
    both = [(word, rest) for word, rest in rows[:SAMPLE] if rest]
    longer_by = [len(rest.split()) - len(word.split()) for word, rest in both]
    explained = sum(
        by > 1 or bool(_UNSPACED.search(rest))
        for by, (_word, rest) in zip(longer_by, both, strict=True)
    )
    return explained > len(both) / 2 or (len(both) > 2 and min(longer_by) > 0)


def _defined(row: Row, pattern: regex.Pattern[str], follows_a_line: bool) -> Row:
    """Splits a line. "Nouns:" is a caption where it opens a block, and elsewhere a word."""
    if not (found := pattern.fullmatch(row[0])):
        return typed.split_strays([row])[0]
    return replace(row, cells=found.groups()) if found[2] or follows_a_line else row


def _split_at_first_comma(lines: list[Row]) -> list[Row] | None:
    """Splits "word, meaning, and more of it", which a spreadsheet would have put in quotes."""
    texts = [row[0] for row in lines[:SAMPLE] if "," in row[0]]
    if len(texts) <= len(lines[:SAMPLE]) / 2 or any('"' in text for text in texts):
        return None
    cells = [text.split(",") for text in texts]
    if any(_DEFINITION.fullmatch(row[0]) or _DELIMITER.search(row[0]) for row in cells):
        return None
    narrowest, widest = min(map(len, cells)), max(map(len, cells))
    has_header = GLOSSARY.is_header(cells[0])
    if widest == 2 or (has_header and len(cells[0]) > 2):
        return None
    is_typed = narrowest == 2 or all(text.count(",") == text.count(", ") for text in texts)
    if not has_header and not (is_typed and is_one([(row[0], row[1]) for row in cells])):
        return None
    return [replace(row, cells=tuple(row[0].split(",", 1))) for row in lines]
