"""Finds the pack or category that each imported pair or identity goes into."""

from collections.abc import Iterable
from typing import Any, Generic

from games.decks.entries import IdentityEntry, PairEntry
from games.decks.groups import Group
from games.decks.importing.plan import Plan
from games.decks.quoting import quote
from rooms.contract.moves import Refused
from rooms.contract.words import _

# The column of a list that holds each field of a pack or category.
_COLUMNS = {
    "pack": {
        "for_children": "pack_for_children",
        "opt_in": "pack_opt_in",
        "retired": "pack_retired",
    },
    "category": {"slot": "row_on_a_card", "retired": "category_retired"},
}


class Places(Generic[Group]):
    """Tracks which of a language's packs or categories will hold each pair or identity."""

    def __init__(
        self, plan: Plan[Any], model: type[Group], language: str, stored: Iterable[tuple[str, str]]
    ) -> None:
        """Starts from `stored`, which has the key and the group's name of every existing row."""
        self._plan = plan
        self._model: type[Group] = model
        self._language = language
        groups = model.objects.filter(language=language)
        self._groups: dict[str, Group] = {row.name.casefold(): row for row in groups}
        self._taken = set(stored)
        self._first_group = dict(sorted(self._taken, reverse=True))

    def claim(self, entry: PairEntry | IdentityEntry, own: str, **own_fields: Any) -> Group | None:
        """Returns the group that `entry` is added to, or None if it is there already.

        `own` is the group that the entry's row names, and `own_fields` are the row's values for
        that group. They are ignored if the entry goes into another.
        """
        group = self._group(own, own_fields)
        if (entry.key, group.name) in self._taken:
            # Only existing entries can change their group's fields, because a new row typed
            # below an export leaves those columns empty.
            if group.pk and group.name.casefold() == own.casefold():
                self._compare(entry, group, own_fields)
            self._plan.duplicates += 1
            return None
        self._taken.add((entry.key, group.name))
        other = self._first_group.setdefault(entry.key, group.name)
        if other != group.name:
            warning = _("%(entry)s is also in %(other)s.", entry=str(entry), other=quote(other))
            self._plan.warnings.append(self._plan.reading.at(entry.line, warning))
        return group

    def group_for(self, own: str) -> Group:
        """Returns the group that was used for a row that names the group `own`."""
        return self._groups[(self._plan.into or own).casefold()]

    def _compare(self, entry: PairEntry | IdentityEntry, group: Group, own: dict[str, Any]) -> None:
        columns = _COLUMNS[self._plan.shape.group]
        given = self._plan.reading.columns.fields
        values = {name: value for name, value in own.items() if columns[name] in given}
        if values.pop("slot", None) not in (None, "", getattr(group, "slot", None)):
            note = _(
                "The category %(name)s keeps its row on a card. Change that on its own page.",
                name=quote(group.name),
            )
            if note not in self._plan.notes:
                self._plan.notes.append(note)
        self._plan.compare(entry, group, values)

    def _group(self, own: str, own_fields: dict[str, Any]) -> Group:
        name = self._plan.into or own
        if not name:
            kind = str(self._model._meta.verbose_name)
            raise Refused(_("The row names no %(kind)s, and none was chosen.", kind=kind))
        folded = name.casefold()
        if folded not in self._groups:
            fields = own_fields if folded == own.casefold() else {}
            self._groups[folded] = self._model(name=name, language=self._language, **fields)
            self._plan.add_group(self._groups[folded])
        return self._groups[folded]
