from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from games.decks.cells import text
from games.decks.entries import IdentityEntry, PairEntry
from games.decks.importing.plan import Plan
from games.decks.limits import LONGEST_GROUP
from games.decks.reading.table import quote
from games.models import Category, Pack
from rooms.contract.moves import Refused
from rooms.contract.words import _

Group = TypeVar("Group", Pack, Category)


class Groups(Generic[Group]):
    """Finds each entry's pack or category by name, whatever its case, and plans missing ones."""

    def __init__(self, model: type[Group], plan: Plan, into: str) -> None:
        self._model: type[Group] = model
        self._plan = plan
        self._into = text(into, LONGEST_GROUP)
        self._kind = str(model._meta.verbose_name)
        self._known: dict[str, Group] = {row.name.casefold(): row for row in model.objects.all()}

    def get(self, own: str, **own_fields: Any) -> Group:
        """`own` is the name in the entry's row. The fields describe that group and no other."""
        name = self._into or own
        if not name:
            raise Refused(_("The row names no %(kind)s, and none was chosen.", kind=self._kind))
        if name.casefold() not in self._known:
            group = self._model(name=name, **(own_fields if name == own else {}))
            self._known[name.casefold()] = group
            self._plan.unsaved.append(group)
            self._plan.notes.append(
                _("New %(kind)s: %(name)s.", kind=self._kind, name=quote(name, LONGEST_GROUP))
            )
        return self._known[name.casefold()]


class Places:
    """Which packs or categories each pair or identity stands in."""

    def __init__(self, plan: Plan, stored: Iterable[tuple[str, str]]) -> None:
        self._plan = plan
        self._taken = set(stored)
        self._first = dict(sorted(self._taken, reverse=True))

    def claim(self, entry: PairEntry | IdentityEntry, group: str) -> bool:
        """Whether `entry` is new to `group`. One that stands in another only gets a warning."""
        if (entry.key, group) in self._taken:
            self._plan.duplicates += 1
            return False
        self._taken.add((entry.key, group))
        other = self._first.setdefault(entry.key, group)
        if other != group:
            self._plan.warn(
                entry.line,
                _("%(entry)s is also in %(other)s.", entry=str(entry), other=quote(other)),
            )
        return True
