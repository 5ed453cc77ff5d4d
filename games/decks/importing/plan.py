from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model

from games.decks.reading.columns import Columns
from games.decks.reading.reader import BadRow, Reading, read
from games.decks.reading.shapes import Shape
from games.decks.reading.table import Choices, quote
from games.models import Category, Identity, IdentityCard, Pack, WordPair
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _, ngettext
from rooms.drawing import plain

_PARENTS_FIRST: list[type[Model]] = [Pack, Category, WordPair, Identity, IdentityCard]


@dataclass
class Plan:
    """What an import would do."""

    reading: Reading[Any]
    bad_rows: list[BadRow]
    notes: list[Text]
    warnings: list[Text] = field(default_factory=list)
    added: list[Any] = field(default_factory=list)  # Entries.
    unsaved: list[Model] = field(default_factory=list)
    duplicates: int = 0

    def add(self, entry: object, *unsaved: Model) -> None:
        self.added.append(entry)
        self.unsaved.extend(unsaved)

    def warn(self, line: int, text: Text) -> None:
        self.warnings.append(self.reading.at(line, text))

    @contextmanager
    def row(self, line: int) -> Iterator[None]:
        """Makes a refusal inside it a bad row."""
        try:
            yield
        except Refused as refusal:
            self.bad_rows.append(BadRow(line, refusal.reason))

    @property
    def problems(self) -> list[Text]:
        in_order = sorted(self.bad_rows, key=lambda row: row.line)
        return [self.reading.at(row.line, row.cause) for row in in_order]

    def store(self) -> None:
        """All or nothing. Only this holds SQLite's write lock, which every game shares."""
        try:
            with transaction.atomic():
                for model in _PARENTS_FIRST:
                    rows = [row for row in self.unsaved if isinstance(row, model)]
                    model._default_manager.bulk_create(rows, batch_size=1000)
        except IntegrityError:
            raise Refused(
                _("Nothing was stored, because the decks changed meanwhile. Try again.")
            ) from None


@dataclass(frozen=True)
class Importer:
    shape: Shape[Any]
    # Fills a plan from its entries, given the name of the pack or category to put them all in.
    fill: Callable[[Plan, str], None]
    counted: Callable[[int], Text]

    def plan(self, data: bytes, into: str, choices: Choices) -> Plan:
        reading = read(data, self.shape, choices)
        plan = Plan(reading, list(reading.bad_rows), list(reading.notes))
        plan.notes.extend(self._columns_read(reading.columns, into))
        self.fill(plan, into)
        return plan

    def has_nowhere_to_go(self, plan: Plan, into: str) -> bool:
        group = self.shape.group
        return bool(group) and not into.strip() and group not in plan.reading.columns.fields

    def summary(self, plan: Plan) -> str:
        """Such as "5 pairs, 2 duplicates skipped"."""
        counts = [self.counted(len(plan.added))]
        if count := plan.duplicates:
            counts.append(
                ngettext("%(count)s duplicate skipped", "%(count)s duplicates skipped", count)
            )
        if count := len(plan.bad_rows):
            counts.append(
                ngettext("%(count)s bad row skipped", "%(count)s bad rows skipped", count)
            )
        return ", ".join(map(plain, counts))

    def _columns_read(self, columns: Columns, into: str) -> Iterator[Text]:
        overruled = self.shape.group if into else None
        used = {column: name for name, column in columns.fields.items() if name != overruled}
        taken = [f"{columns.labels[column]} → {used[column]}" for column in sorted(used)]
        yield _("Columns read: %(columns)s.", columns=", ".join(taken))
        others = [label for column, label in enumerate(columns.labels) if column not in used]
        if ignored := [label for label in others if label != quote("")]:
            yield _("Columns left out: %(columns)s.", columns=", ".join(ignored))
