"""Builds and reads the text boxes in which bad rows are corrected, in a list's preview."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from games.decks.parsing.reader import BadRow, Reading
from games.decks.parsing.shapes import Shape
from rooms.api import plain

_PREFIX = "row-"
# Django refuses a form of more than 1,000 fields or 2.5 MB.
_MOST_BOXES = 800
_LONGEST_ROW = 2000
_MOST_NEW_ROWS = 50


@dataclass(frozen=True)
class EditableRow:
    name: str  # The HTML name that all of the row's boxes share.
    line: int
    cells: list[tuple[str, str]]  # The label of each column that is read, and its text.
    problem: str  # Empty once the row has been mended.


def posted_boxes(posted: QueryDict) -> dict[str, list[str]]:
    return {name: cells for name, cells in posted.lists() if name.startswith(_PREFIX)}


def posted_corrections(posted: QueryDict) -> dict[str, list[str]]:
    """Returns what was typed, in the form that `Choices.corrections` takes."""
    return {name.removeprefix(_PREFIX): cells for name, cells in posted_boxes(posted).items()}


def editable_rows(
    reading: Reading[Any], shape: Shape[Any], bad_rows: Iterable[BadRow]
) -> list[EditableRow]:
    """Returns every corrected row, and as many other bad rows as a form can hold."""
    problems = {bad.line: plain(reading.at(bad.line, bad.cause)) for bad in bad_rows}
    corrected = [row for row in reading.rows if row.line in reading.corrected]
    others = [
        row
        for row in reading.rows
        if row.line in problems
        and row.line not in reading.corrected
        and sum(map(len, row.cells)) <= _LONGEST_ROW
    ]
    columns = reading.columns.fields
    labels = {columns[each.name]: str(each.label) for each in shape.fields if each.name in columns}
    editable, boxes = [], 0
    for row in [*corrected, *others[:_MOST_NEW_ROWS]]:
        typed = reading.corrected.get(row.line, row)
        width = max(len(row.cells), len(reading.columns.labels), len(shape.required))
        if (boxes := boxes + width) > _MOST_BOXES:
            break
        cells = [(labels.get(at, ""), " ".join(typed[at].split())) for at in range(width)]
        editable.append(EditableRow(_PREFIX + row.key, row.line, cells, problems.get(row.line, "")))
    return sorted(editable, key=lambda row: row.line)
