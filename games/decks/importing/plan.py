"""The base class for planning and storing an import of pairs, identities or cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from django.db import IntegrityError
from django.db.models import Model

from games import languages
from games.decks.cells import text
from games.decks.curation.not_dealt import reasons_not_dealt
from games.decks.entries import DeckEntry, language_code
from games.decks.importing import batches
from games.decks.importing.changes import Change
from games.decks.limits import LONGEST_GROUP
from games.decks.parsing.reader import BadRow, Reading, read
from games.decks.parsing.shapes import Shape
from games.decks.parsing.table import Choices
from games.decks.quoting import quote
from games.models import Category, Identity, IdentityCard, Pack, WordPair
from rooms.api import plain
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _, ngettext

Planned = TypeVar("Planned", bound=DeckEntry)

_PARENTS_FIRST: list[type[Model]] = [Pack, Category, WordPair, Identity, IdentityCard]


class Plan(ABC, Generic[Planned]):
    """Works out what importing a list would do. Raises `Refused` if it can't be read at all.

    `into` names one pack or category for every row, in place of each row's own. `language` is
    that of every row. Without it a row is in the language that the list says, or else in English.
    """

    shape: ClassVar[Shape[Any]]
    group_model: ClassVar[type[Pack | Category] | None] = None

    def __init__(self, data: bytes, choices: Choices, into: str = "", language: str = "") -> None:
        self._language = language_code(language)
        self.reading: Reading[Planned] = read(data, self.shape, choices)
        self.into = text(into, LONGEST_GROUP)
        self.added: list[Planned] = []
        self.duplicates = 0
        self.bad_rows = list(self.reading.bad_rows)
        self.notes = [*self.reading.notes, *self._notes_on_columns()]
        self.warnings: list[Text] = []
        self.unsaved: list[Model] = []
        self._changes: dict[Model, Change] = {}
        for entry in self.reading.entries:
            try:
                self._consider(entry)
            except Refused as refusal:
                self.bad_rows.append(BadRow(entry.line, refusal.reason))

    @abstractmethod
    def _consider(self, entry: Planned) -> None:
        """Adds `entry`, counts it as a duplicate, or raises `Refused` having planned nothing."""

    @abstractmethod
    def _counted(self, count: int) -> Text:
        """Returns a count with its noun, such as "5 pairs"."""

    def language_of(self, entry: DeckEntry) -> str:
        """Returns the language that `entry` is stored in, or raises `Refused` if unclear."""
        if self._language and entry.language not in ("", self._language):
            raise Refused(
                _(
                    "The row is in %(own)s, but the import is into %(chosen)s.",
                    own=languages.name_of(entry.language),
                    chosen=languages.name_of(self._language),
                )
            )
        if language := entry.language or self._language:
            return language
        if len(self._languages_listed) > 1:
            raise Refused(_("The row names no language, and the list has several."))
        return next(iter(self._languages_listed), languages.ENGLISH)

    @cached_property
    def _languages_listed(self) -> set[str]:
        return {entry.language for entry in self.reading.entries if entry.language}

    def add(self, entry: Planned, row: Model) -> None:
        self.added.append(entry)
        self.unsaved.append(row)

    def add_group(self, group: Pack | Category) -> None:
        self.unsaved.append(group)
        kind, name = str(group._meta.verbose_name), quote(str(group), 2 * LONGEST_GROUP)
        self.notes.append(_("New %(kind)s: %(name)s.", kind=kind, name=name))

    def given(self, **values: Any) -> dict[str, Any]:
        """Keeps the `values` that the list has a column for, so a missing one changes nothing."""
        return {name: values[name] for name in values if name in self.reading.columns.fields}

    def compare(self, entry: Planned, row: Model, values: dict[str, Any]) -> None:
        """Notes those of `values` that differ from the stored `row`, as a change to offer."""
        if differing := {name: new for name, new in values.items() if new != getattr(row, name)}:
            self._changes.setdefault(row, Change(entry.line, row, {})).values.update(differing)

    @property
    def changes(self) -> list[Change]:
        return list(self._changes.values())

    def not_dealt(self, *, update: bool) -> list[Text]:
        """Explains why any rows that `store(update)` adds or brings back won't be dealt."""
        changes = self.changes if update else []
        brought_back = [each.row for each in changes if each.values.get("retired") is False]
        entries = [
            row for row in [*self.unsaved, *brought_back] if not isinstance(row, Pack | Category)
        ]
        retired = {each.row: each.values["retired"] for each in changes if "retired" in each.values}
        return reasons_not_dealt(entries, retired)

    @property
    def has_nowhere_to_go(self) -> bool:
        group = self.shape.group
        return bool(group) and not self.into and group not in self.reading.columns.fields

    @property
    def problems(self) -> list[Text]:
        in_order = sorted(self.bad_rows, key=lambda row: row.line)
        return [self.reading.at(row.line, row.cause) for row in in_order]

    @property
    def summary(self) -> str:
        """What the import would add and skip, such as "5 pairs, 2 duplicates skipped"."""
        return self.summarise(update=False)

    def summarise(self, *, update: bool) -> str:
        """Says what `store(update)` would do. An updated duplicate isn't counted as skipped."""
        counts = [self._counted(len(self.added))]
        updated = self.changes if update else []
        if count := len(updated):
            counts.append(ngettext("%(count)s row updated", "%(count)s rows updated", count))
        lines = {each.line for each in updated if not isinstance(each.row, Pack | Category)}
        if count := self.duplicates - len(lines):
            counts.append(
                ngettext("%(count)s duplicate skipped", "%(count)s duplicates skipped", count)
            )
        if count := len(self.bad_rows):
            counts.append(
                ngettext("%(count)s bad row skipped", "%(count)s bad rows skipped", count)
            )
        return ", ".join(map(plain, counts))

    def store(self, *, update: bool = False) -> None:
        """Stores all of the new rows, and with `update` the changes, or else nothing."""

        def store_changes() -> None:
            for change in self.changes if update else ():
                change.store()

        rows = sorted(self.unsaved, key=lambda row: _PARENTS_FIRST.index(type(row)))
        try:
            batches.store(rows, store_changes)
        except IntegrityError:
            raise Refused(
                _("Nothing was stored, because the decks changed meanwhile. Try again.")
            ) from None

    def _notes_on_columns(self) -> Iterator[Text]:
        columns = self.reading.columns
        overruled = self.shape.group if self.into else None
        used = {column: name for name, column in columns.fields.items() if name != overruled}
        taken = [f"{columns.labels[column]} → {used[column]}" for column in sorted(used)]
        yield _("Columns read: %(columns)s.", columns=", ".join(taken))
        others = [label for column, label in enumerate(columns.labels) if column not in used]
        if ignored := [label for label in others if label != quote("")]:
            yield _("Columns left out: %(columns)s.", columns=", ".join(ignored))
