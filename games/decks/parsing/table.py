"""The values that the steps of parsing pass to each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from zlib import crc32

from games.decks.limits import MOST_ROWS
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _

SAMPLE = 200  # How many rows a guess looks at.
NO_COLUMN = "0"  # Choosing this as a field's column leaves the field out.


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[str, ...]
    fault: Text | None = None

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def key(self) -> str:
        """An id from the row's line and cells, so that a correction can't go to another list."""
        return f"{self.line}-{crc32(ascii(self.cells).encode())}"


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    header: Row | None = None  # Only where the format itself says so, as JSON's keys do.
    counts_items: bool = False  # A row's `line` is its place in a JSON list, or on one line.
    separator: str = ""  # What its lines were split at, if it was text and they were.
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Choices:
    """The user's choices for how a list is read. Whatever is left empty is guessed."""

    # A field's column, by heading or by number from 1.
    columns: Mapping[str, str] = field(default_factory=dict)
    first_line: int | None = None
    separator: str = ""
    encoding: str = ""
    # Text from a box has no encoding to tell of.
    is_typed: bool = False
    sheet: str = ""
    # Cells typed in place of a row's own, by the row's `key`.
    corrections: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Doubt:
    """A guess that the user must confirm, and the field of `Choices` that settles it."""

    choice: Literal["columns", "first_line", "separator", "sheet"]
    guess: str
    text: Text


@dataclass
class Remarks:
    notes: list[Text] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def too_many_rows() -> Refused:
    return Refused(_("This list has over %(most)s rows. Split it.", most=MOST_ROWS))
