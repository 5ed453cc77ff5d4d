"""Turns a list's bytes into rows of cells. The format is told by content, not by file name."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from charset_normalizer import from_bytes

from games.decks.entries import Entry
from games.decks.limits import MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS
from games.decks.parsing import delimited, glossary, json_lists, typed, workbook
from games.decks.parsing.numbering import without_tabbed_markers
from games.decks.parsing.shapes import Shape
from games.decks.parsing.table import Choices, Remarks, Row, Table, too_many_rows
from games.decks.quoting import quote
from rooms.contract.moves import Refused
from rooms.contract.words import _

_ZIP = b"PK\x03\x04"
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": _("an old or password-protected Office file"),
    b"%PDF": _("a PDF"),
    b"{\\rtf": _("rich text"),
    b"\x1f\x8b": _("a compressed file"),
    b"<?xml": _("XML"),
    b"<!DOCTYPE": _("a web page"),
    b"<!doctype": _("a web page"),
    b"<html": _("a web page"),
}
# Code fences and colour codes, which come with text copied from a chat or a terminal.
_WRAPPING = re.compile(r"^[ \t\ufeff]*```\w*[ \t]*(?=\r|$)|\x1b\[[\d;]*m", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t\ufeff]*// [^\r\n]*", re.MULTILINE)
# In order of preference. Guessing among more than these misreads short lists.
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
_NAME_THE_ENCODING = _(
    "Save it as CSV UTF-8 or xlsx, or name its encoding: "
    "with Encoding in the preview, or --encoding in a command."
)
_RULED_LINE = re.compile(r"[\s:|+]*[-=_]{3}[-=_\s:|+]*")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused(
            _("This list is over the limit of %(most)s MB. Split it.", most=MOST_MEGABYTES)
        )


def read_table(data: bytes, shape: Shape[Entry], choices: Choices, remarks: Remarks) -> Table:
    check_size(len(data))
    for opening, kind in _UNSUPPORTED.items():
        if data.startswith(opening):
            # Translators: `kind` is a kind of file, such as “a PDF”.
            raise Refused(_("This is %(kind)s. Save it as CSV, xlsx or plain text.", kind=kind))
    if data.startswith(_ZIP):
        table = workbook.table(data, choices.sheet, remarks)
    else:
        decoded = _text(data, choices.encoding, Remarks() if choices.is_typed else remarks)
        text = without_tabbed_markers(_WRAPPING.sub("", decoded))
        if json_lists.looks_like_json(bare := _JSON_COMMENT.sub("", text)):
            table = json_lists.table(bare, shape)
        elif shape.defines and not choices.separator and (defined := _definitions(text, shape)):
            return Table(list(_tidied(defined)))
        else:
            lines, separator = delimited.rows(text, shape, choices.separator)
            table = Table(list(_tidied(lines)), separator=separator)
    rows = list(_tidied(table.rows))
    if len(shape.required) > 1 and not choices.separator and not table.header:
        one_column = all(len(row.cells) == 1 for row in rows)
        split_lines = glossary.split if shape.defines else typed.split
        rows = list(_tidied((one_column and split_lines(rows)) or typed.split_strays(rows)))
    return replace(table, rows=rows)


def sheet_names(data: bytes) -> list[str]:
    """Returns the names of a workbook's sheets, or none if `data` is not a workbook."""
    with suppress(Refused):
        return list(workbook.sheets(data))
    return []


def _definitions(text: str, shape: Shape[Entry]) -> list[Row] | None:
    lines, _separator = delimited.rows(text, shape, delimited.WHOLE_LINES)
    rows = list(_tidied(lines))
    return glossary.split(rows) if all(len(row.cells) == 1 for row in rows) else None


def _text(data: bytes, chosen: str, remarks: Remarks) -> str:
    """Decodes `data`, and notes which encoding was used."""
    encoding = chosen or _encoding(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Refused(_("There is no encoding called %(name)s.", name=quote(encoding))) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refused(
            _("Line %(line)s is not valid %(encoding)s text.", line=line, encoding=encoding)
        ) from None
    if (at := text.rstrip("\0").find("\0")) >= 0:
        raise Refused(
            _(
                "Line %(line)s has a null byte, which is not text. %(advice)s",
                line=text.count("\n", 0, at) + 1,
                advice=_NAME_THE_ENCODING,
            )
        )
    if encoding == "cp1252" and not chosen:
        # Other one-byte encodings can pass for this one, and only a person can tell.
        note = _(
            "Read as Windows-1252, it has %(example)s. Are the letters wrong? %(advice)s",
            example=quote(next((line for line in text.splitlines() if not line.isascii()), "")),
            advice=_NAME_THE_ENCODING,
        )
    else:
        note = _("Read as %(encoding)s.", encoding=_ENCODINGS.get(encoding, encoding))
    remarks.notes.append(note)
    return text


def _encoding(data: bytes) -> str:
    # The default threshold refuses a short French list, for having too many accents.
    matches = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=0.5)
    # Not `matches.best()`, which takes some short UTF-8 lists for Windows-1252.
    if fitting := [match.encoding for match in matches]:
        return min(fitting, key=list(_ENCODINGS).index)
    raise Refused(
        _(
            "This isn’t a list that can be read as UTF-8, UTF-16 or Windows-1252. %(advice)s",
            advice=_NAME_THE_ENCODING,
        )
    )


def _tidied(rows: Iterable[Row]) -> Iterator[Row]:
    """Trims each cell, drops blank rows and ruled lines, and enforces the size limits."""
    count = 0
    for row in rows:
        if len(row.cells) > MOST_COLUMNS and any(row.cells[MOST_COLUMNS:]):
            raise Refused(
                _("Line %(line)s has over %(most)s columns.", line=row.line, most=MOST_COLUMNS)
            )
        cells = tuple(cell.strip() for cell in row.cells[:MOST_COLUMNS])
        if any(cells) and not _RULED_LINE.fullmatch("".join(cells)):
            count += 1
            if count > MOST_ROWS:
                raise too_many_rows()
            yield Row(row.line, cells, row.fault)
