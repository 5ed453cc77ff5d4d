"""Where the titles and the header end, and the list begins."""

import re
from dataclasses import dataclass
from itertools import pairwise

from games.decks.reading.columns import is_id, is_id_column
from games.decks.reading.shapes import Shape
from games.decks.reading.table import SAMPLE, Doubt, Remarks, Row, Table, quote
from rooms.contract.words import _

_MOST_TITLES = 20
_CAPTION = re.compile(r"(#+|//)\s.*|.*:|\[.*\]", re.DOTALL)
_TOTAL = re.compile(r"(grand )?total\W*\d+( (pairs|names|rows))?", re.IGNORECASE)
_COUNTED = re.compile(r"(.*?)[\s_]*(\d|(?<=[\s_])[a-c])", re.IGNORECASE)


@dataclass(frozen=True)
class Start:
    header: Row | None
    body: list[Row]


def find_start(
    table: Table, shape: Shape[object], first_line: int | None, remarks: Remarks
) -> Start:
    rows = table.rows
    if first_line is not None:
        above = [row for row in rows if row.line < first_line]
        start = Start(table.header or (above[-1] if above else None), rows[len(above) :])
    elif table.header:
        start = Start(table.header, rows)
    else:
        start = _under_known_header(rows, shape, remarks) or _guess(rows, shape, remarks)
    body = [row for row in start.body if not _is_furniture(row, start.header)]
    used = {row.line for row in body} | {start.header.line if start.header else 0}
    if left_out := [row for row in rows if row.line not in used]:
        lines = ", ".join(f"{row.line} {_shown(row)}" for row in left_out[:_MOST_TITLES])
        more = "…" if len(left_out) > _MOST_TITLES else ""
        remarks.notes.append(_("Lines left out as titles: %(lines)s.", lines=lines + more))
    if body and not start.header and not table.counts_items:
        remarks.notes.append(
            _("No header was found, so the list starts with %(row)s.", row=_shown(body[0]))
        )
    return Start(start.header, body)


def _under_known_header(rows: list[Row], shape: Shape[object], remarks: Remarks) -> Start | None:
    for index, row in enumerate(rows[:_MOST_TITLES]):
        if shape.is_header(row.cells):
            if sum(_could_be_entry(above, row) for above in rows[:index]) >= _enough(row):
                _doubt(rows[0], row.line + 1, remarks)
            return Start(row, rows[index + 1 :])
    return None


def _enough(header: Row) -> int:
    """In a list of one column any title could be an entry, so it takes several to doubt."""
    return 1 if len(header.filled) > 1 else 4


def _could_be_entry(row: Row, header: Row) -> bool:
    """Unlike "Exported:, 2 May 2024"."""
    return len(row.filled) >= min(2, len(header.filled)) and not re.search(
        r"[\d:]", "".join(row.filled[-2:])
    )


def _guess(rows: list[Row], shape: Shape[object], remarks: Remarks) -> Start:
    while rows and _is_furniture(rows[0], None):
        rows = rows[1:]
    if len(rows) < 2:
        return Start(None, rows)
    if _stands_apart(rows):
        if len(rows[0].filled) >= len(shape.required):
            _doubt(rows[0], rows[1].line, remarks)
        rows = rows[1:]
    first, below = rows[0], rows[1:SAMPLE]
    signs = [
        any(map(shape.hints_at_header, first.filled)),
        _is_counted(first),
        _heads_ids(first, below),
        _is_in_another_case(first, below),
    ]
    if sum(signs) == 1:
        _doubt(first, first.line + 1, remarks)
    return Start(first, rows[1:]) if any(signs) else Start(None, rows)


def _stands_apart(rows: list[Row]) -> bool:
    """A blank line follows the first row, and no other."""
    gaps = [below.line - row.line > 1 for row, below in pairwise(rows[:SAMPLE])]
    return len(gaps) > 1 and gaps[0] and not any(gaps[1:])


def _is_counted(row: Row) -> bool:
    """ "Szó 1, Szó 2" looks like a header in any language."""
    found = [match for cell in row.filled if (match := _COUNTED.fullmatch(cell[:100]))]
    return [match[2].lower() for match in found[:2]] in (["1", "2"], ["a", "b"]) and found[0][
        1
    ] == found[1][1]


def _heads_ids(row: Row, below: list[Row]) -> bool:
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


def _is_furniture(row: Row, header: Row | None) -> bool:
    """A caption, a total, or the header again where two files were joined."""
    filled = row.filled
    if (len(filled) == 1 and _CAPTION.fullmatch(filled[0])) or _TOTAL.fullmatch(" ".join(filled)):
        return True
    return header is not None and "\t".join(filled).lower() == "\t".join(header.filled).lower()


def _doubt(row: Row, first_line: int, remarks: Remarks) -> None:
    text = _(
        "Line %(line)s, %(cells)s, may be a heading or part of the list. The guess is a heading.",
        line=row.line,
        cells=_shown(row),
    )
    remarks.doubts.append(Doubt("first_line", str(first_line), text))


def _shown(row: Row) -> str:
    return quote(", ".join(row.filled))
