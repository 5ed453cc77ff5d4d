"""Any list into rows of cells. Its content says what it is, never its file name."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from games.decks.entries import Entry
from games.decks.limits import MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS
from games.decks.reading import delimited, json_lists, typed, workbook
from games.decks.reading.encoding import decode
from games.decks.reading.shapes import Shape
from games.decks.reading.table import Choices, Remarks, Row, Table, too_many_rows
from rooms.contract.moves import Refused
from rooms.contract.words import _

_ZIP = b"PK\x03\x04"
_UNREAD = {
    b"\xd0\xcf\x11\xe0": _("an old or password-protected Office file"),
    b"%PDF": _("a PDF"),
    b"{\\rtf": _("rich text"),
    b"\x1f\x8b": _("a compressed file"),
    b"<?xml": _("XML"),
    b"<!DOCTYPE": _("a web page"),
    b"<!doctype": _("a web page"),
    b"<html": _("a web page"),
}
# What comes along from a chat, an editor or a terminal: code fences, comments and colours.
_WRAPPING = re.compile(r"^[ \t\ufeff]*(```\w*|// [^\r\n]*)|\x1b\[[\d;]*m", re.MULTILINE)
_RULE = re.compile(r"[\s:|+]*[-=_]{3}[-=_\s:|+]*")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused(
            _("This list is over the limit of %(most)s MB. Split it.", most=MOST_MEGABYTES)
        )


def read_table(data: bytes, shape: Shape[Entry], choices: Choices, remarks: Remarks) -> Table:
    check_size(len(data))
    for opening, kind in _UNREAD.items():
        if data.startswith(opening):
            raise Refused(_("This is %(kind)s. Save it as CSV, xlsx or plain text.", kind=kind))
    if data.startswith(_ZIP):
        table = workbook.table(data, choices.sheet, remarks)
    else:
        text = _WRAPPING.sub("", decode(data, choices.encoding, remarks))
        if json_lists.looks_like_json(text):
            table = json_lists.table(text, shape)
        else:
            table = Table(list(_tidied(delimited.rows(text, shape, choices.separator))))
    rows = list(_tidied(table.rows))
    if len(shape.required) > 1 and not choices.separator and not table.header:
        one_column = all(len(row.cells) == 1 for row in rows)
        rows = typed.split(rows) if one_column else typed.split_strays(rows)
    return replace(table, rows=list(_tidied(rows)))


def sheet_names(data: bytes) -> list[str]:
    """What there is to choose from, when the sheet that was read is refused."""
    with suppress(Refused):
        return list(workbook.sheets(data))
    return []


def _tidied(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that say something, trimmed, and held to the limits."""
    count = 0
    for row in rows:
        if len(row.cells) > MOST_COLUMNS and any(row.cells[MOST_COLUMNS:]):
            raise Refused(
                _("Line %(line)s has over %(most)s columns.", line=row.line, most=MOST_COLUMNS)
            )
        cells = tuple(cell.strip() for cell in row.cells[:MOST_COLUMNS])
        if any(cells) and not _RULE.fullmatch("".join(cells)):
            count += 1
            if count > MOST_ROWS:
                raise too_many_rows()
            yield Row(row.line, cells, row.fault)
