"""Works out where the titles and the header end, and the list begins."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise
from typing import NamedTuple

from games.decks.entries import Entry
from games.decks.parsing.columns import is_id, is_id_column
from games.decks.parsing.headings import LANGUAGES, mentions_word_or_name
from games.decks.parsing.shapes import Shape
from games.decks.parsing.table import SAMPLE, Doubt, Remarks, Row, Table
from games.decks.quoting import quote
from games.spelling import fold
from rooms.contract.words import Text, _

_MOST_TITLES = 20
_CAPTION = re.compile(r"(#+|//)\s.*|.*:|\[.*\]", re.DOTALL)
_TOTAL = re.compile(r"(grand )?total\W*\d+( (pairs|names|rows))?", re.IGNORECASE)
_COUNTED = re.compile(r"(?P<stem>.*?)[\s_]*(?P<count>\d|(?<=[\s_])[a-c])", re.IGNORECASE)


class Start(NamedTuple):
    header: Row | None
    body: list[Row]


def find_start(
    table: Table, shape: Shape[Entry], first_line: int | None, remarks: Remarks
) -> Start:
    rows = table.rows
    if first_line is not None:
        above = [row for row in rows if row.line < first_line]
        header, body = table.header or (above[-1] if above else None), rows[len(above) :]
    elif table.header:
        header, body = table.header, rows
    else:
        header, body = _under_known_header(rows, shape, remarks) or _guess(rows, shape, remarks)
    start = Start(header, [row for row in body if not _is_decoration(row, header)])
    remarks.notes.extend(_notes(table, start))
    return start


def _notes(table: Table, start: Start) -> Iterator[Text]:
    used = {row.line for row in [start.header, *start.body] if row}
    if left_out := [row for row in table.rows if row.line not in used]:
        lines = ", ".join(f"{row.line} {_shown(row)}" for row in left_out[:_MOST_TITLES])
        more = "…" if len(left_out) > _MOST_TITLES else ""
        yield _("Lines left out as titles: %(lines)s.", lines=lines + more)
    if start.body and not start.header and not table.counts_items:
        yield _("No header was found, so the list starts with %(row)s.", row=_shown(start.body[0]))


def _under_known_header(rows: list[Row], shape: Shape[Entry], remarks: Remarks) -> Start | None:
    for index, row in enumerate(rows[:_MOST_TITLES]):
        if shape.is_header(row.cells):
            if _has_entries_above(row, rows[:index]):
                _doubt(rows[0], row.line + 1, remarks)
            return Start(row, rows[index + 1 :])
    return None


def _has_entries_above(header: Row, above: list[Row]) -> bool:
    """Whether rows above the header look like entries. A one-column list needs several."""
    needed = 1 if len(header.filled) > 1 else 4
    return sum(_could_be_entry(row, header) for row in above) >= needed


def _could_be_entry(row: Row, header: Row) -> bool:
    """Whether a row looks like an entry, and not like "Exported:, 2 May 2024"."""
    return len(row.filled) >= min(2, len(header.filled)) and not re.search(
        r"[\d:]", "".join(row.filled[-2:])
    )


def _guess(rows: list[Row], shape: Shape[Entry], remarks: Remarks) -> Start:
    """Guesses whether the first row is a header. With only one sign of it, that is a doubt."""
    rows = list(dropwhile(lambda row: _is_decoration(row, None), rows))
    if len(rows) < 2:
        return Start(None, rows)
    if _starts_with_title(rows):
        if len(rows[0].filled) >= len(shape.required):
            _doubt(rows[0], rows[1].line, remarks)
        rows = rows[1:]
    elif shape.defines and _is_unlike_the_words_below(rows):
        _doubt(rows[0], rows[1].line, remarks)
        rows = rows[1:]
    first, below = rows[0], rows[1:SAMPLE]
    has_known_heading = any(map(shape.hints_at_header, first.filled))
    signs = [
        has_known_heading,
        _has_numbered_cells(first),
        shape.defines and len(first.filled) > 1 and LANGUAGES.issuperset(map(fold, first.filled)),
        _has_text_above_ids(first, below),
        _is_in_another_case(first, below),
    ]
    if sum(signs) == 1:
        if has_known_heading and _could_be_a_pair(first, shape):
            _doubt(first, first.line, remarks)
            return Start(None, rows)
        _doubt(first, first.line + 1, remarks)
    return Start(first, rows[1:]) if any(signs) else Start(None, rows)


def _could_be_a_pair(row: Row, shape: Shape[Entry]) -> bool:
    """Whether a row with a known heading in it could be a pair too, like "Key, Lock"."""
    two = len(row.filled) == len(shape.required) == 2
    return two and not any(map(mentions_word_or_name, row.filled))


def _starts_with_title(rows: list[Row]) -> bool:
    """Whether a blank line follows the first row and no other, as it would a title."""
    gaps = [
        below.line - row.line > 1 + "".join(row.cells).count("\n")
        for row, below in pairwise(rows[:SAMPLE])
    ]
    return len(gaps) > 1 and gaps[0] and not any(gaps[1:])


def _is_unlike_the_words_below(rows: list[Row]) -> bool:
    """Whether only the first row has a meaning, or lacks one, like "Unit 3: Rivers" or "Unit 3"."""
    first, *below = (len(row.filled) > 1 for row in rows[:SAMPLE])
    return len(below) > 1 and first not in below and " " in rows[0].filled[0]


def _has_numbered_cells(row: Row) -> bool:
    """Whether a row's cells are numbered, like "Szó 1, Szó 2": a header in any language."""
    found = [match for cell in row.filled if (match := _COUNTED.fullmatch(cell[:100]))][:2]
    counts = [match["count"].lower() for match in found]
    return counts in (["1", "2"], ["a", "b"]) and found[0]["stem"] == found[1]["stem"]


def _has_text_above_ids(row: Row, below: list[Row]) -> bool:
    return (
        len(below) > 1
        and len(row.cells) > 1
        and any(
            not is_id(cell) and is_id_column(column, below) for column, cell in enumerate(row.cells)
        )
    )


def _is_in_another_case(row: Row, below: list[Row]) -> bool:
    return len(below) > 1 and any(
        style("".join(row.filled)) and not any(style("".join(other.filled)) for other in below)
        for style in (str.isupper, str.islower)
    )


def _is_decoration(row: Row, header: Row | None) -> bool:
    """Whether a row is a caption, a total, or the header again where two files were joined."""
    filled = row.filled
    if (len(filled) == 1 and _CAPTION.fullmatch(filled[0])) or _TOTAL.fullmatch(" ".join(filled)):
        return True
    return header is not None and "\t".join(filled).lower() == "\t".join(header.filled).lower()


def _doubt(row: Row, first_line: int, remarks: Remarks) -> None:
    is_heading = first_line > row.line
    text = _(
        "Line %(line)s, %(cells)s, may be a heading or part of the list. %(guess)s",
        guess=_("The guess is a heading.") if is_heading else _("The guess is part of the list."),
        line=row.line,
        cells=_shown(row),
    )
    remarks.doubts.append(Doubt("first_line", str(first_line), text))


def _shown(row: Row) -> str:
    return quote(", ".join(row.filled))
