"""The one way in: `read`."""

from dataclasses import dataclass
from typing import Generic

from games.decks.entries import AnEntry
from games.decks.formulas import unescape
from games.decks.quoting import quote
from games.decks.reading.columns import Columns, find_columns
from games.decks.reading.formats import read_table
from games.decks.reading.numbering import without_numbering
from games.decks.reading.shapes import Shape
from games.decks.reading.start import find_start
from games.decks.reading.table import Choices, Doubt, Remarks, Row
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _


@dataclass(frozen=True)
class BadRow:
    line: int
    cause: Text


@dataclass(frozen=True)
class Reading(Generic[AnEntry]):
    entries: list[AnEntry]
    bad_rows: list[BadRow]
    columns: Columns
    notes: list[Text]
    doubts: list[Doubt]
    sheets: tuple[str, ...]
    counts_items: bool

    def at(self, line: int, remark: Text) -> Text:
        if self.counts_items:
            return _("Item %(line)s: %(remark)s", line=line, remark=remark)
        return _("Line %(line)s: %(remark)s", line=line, remark=remark)


def read(data: bytes, shape: Shape[AnEntry], choices: Choices | None = None) -> Reading[AnEntry]:
    """Raises `Refused` if the list as a whole can't be read."""
    choices = choices or Choices()
    remarks = Remarks()
    table = read_table(data, shape, choices, remarks)
    start = find_start(table, shape, choices.first_line, remarks)
    if not start.body:
        raise Refused(_("This list is empty."))
    columns = find_columns(start.header, start.body, shape, choices.columns, remarks)
    # An export must come back exactly as it left, "1. FC Köln" and all.
    exported = start.header is not None and start.header.cells == shape.field_names
    entries, bad_rows = [], []
    for row in start.body if exported else without_numbering(start.body):
        try:
            entries.append(shape.build(row.line, _cells(row, columns)))
        except Refused as refusal:
            bad_rows.append(BadRow(row.line, refusal.reason))
    return Reading(
        entries, bad_rows, columns, remarks.notes, remarks.doubts, table.sheets, table.counts_items
    )


def _cells(row: Row, columns: Columns) -> dict[str, str]:
    if row.fault:
        raise Refused(row.fault)
    for column, cell in enumerate(row.cells):
        if cell and column not in columns.expected:
            raise Refused(_("%(cell)s is one more than the other rows have.", cell=quote(cell)))
    return {name: unescape(row[column]) for name, column in columns.fields.items()}
