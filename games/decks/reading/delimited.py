"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator

from games.decks.entries import Entry
from games.decks.reading import typed
from games.decks.reading.shapes import Shape
from games.decks.reading.table import SAMPLE, Row
from rooms.contract.words import _

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
WHOLE_LINES = "none"

_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_QUOTED = re.compile(r'\s*"((?:[^"]|"")*)"\s*')


def rows(text: str, shape: Shape[Entry], separator: str) -> Iterator[Row]:
    lines = _LINE_END.split(text.replace("\ufeff", "").rstrip("\x1a\0"))
    delimiter = DELIMITERS.get(separator)
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0], delimiter = "", delimiter or hint[1]
    if not separator and not delimiter:
        delimiter = _delimiter([line for line in lines if line.strip()][:SAMPLE], shape)
    return _split(lines, delimiter) if delimiter else _whole(lines)


def _delimiter(lines: list[str], shape: Shape[Entry]) -> str | None:
    split = {
        delimiter: [_cells(line, delimiter) for line in lines] for delimiter in DELIMITERS.values()
    }
    for delimiter, table in split.items():
        if any(len(cells) > 1 and shape.is_header(cells) for cells in table):
            return delimiter
    reach = {delimiter: sum(len(cells) > 1 for cells in split[delimiter]) for delimiter in split}
    best = max(reach, key=reach.__getitem__)
    if reach[best] <= len(lines) / 2:
        return None
    if len(shape.required) > 1:
        return best if best == "\t" or reach[best] > typed.lines_split(lines) else None
    # A comma and a space may be part of a name: "Sammy Davis, Jr."
    in_names = best == "," and all(
        line.count(",") == line.count(", ") < 3 and '",' not in line for line in lines
    )
    return None if in_names and (len(lines) == 1 or reach[best] < len(lines)) else best


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _split(lines: list[str], delimiter: str) -> Iterator[Row]:
    """A stray quote spoils its own line only, and never swallows the ones below."""
    at = 0
    while at < len(lines):
        if not lines[at]:
            at += 1
            continue
        cells, taken, fault = [lines[at]], 1, None
        onwards = (lines[index] + "\n" for index in range(at, len(lines)))
        reader = csv.reader(onwards, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            if lines[at].count('"') % 2:
                fault = _("A quotation mark is opened and never closed.")
            else:
                cells = _cells(lines[at], delimiter)
        yield Row(at + 1, tuple(cells), fault)
        at += taken


def _whole(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line:
            quoted = _QUOTED.fullmatch(line)
            yield Row(number, (quoted[1].replace('""', '"') if quoted else line,))
