"""Plans an import of identities."""

from collections.abc import Callable
from functools import cache, cached_property

from games.decks.entries import IdentityEntry
from games.decks.importing.placing import Places
from games.decks.importing.plan import Plan
from games.decks.parsing.shapes import IDENTITIES
from games.models import Category, Identity
from rooms.contract.words import Text, ngettext


class IdentityPlan(Plan[IdentityEntry]):
    shape = IDENTITIES
    group_model = Category

    def _consider(self, entry: IdentityEntry) -> None:
        places = self._places_in(self.language_of(entry))
        if category := places.claim(
            entry, entry.category, slot=entry.slot, retired=entry.category_retired
        ):
            row = Identity(
                category=category,
                key=entry.key,
                name=entry.name,
                for_children=entry.for_children,
                known_in=entry.known_in,
                retired=entry.retired,
            )
            self.add(entry, row)
            return
        category = places.group_for(entry.category)
        if stored := self._unmatched.pop((category.pk, entry.key), None):
            values = self.given(
                name=entry.name,
                for_children=entry.for_children,
                known_in=entry.known_in,
                retired=entry.retired,
            )
            self.compare(entry, stored, values)

    @cached_property
    def _unmatched(self) -> dict[tuple[int, str], Identity]:
        """The stored identities that no row of the list has matched yet, by category and key."""
        stored = Identity.objects.select_related("category")
        return {(row.category_id, row.key): row for row in stored}

    def _counted(self, count: int) -> Text:
        return ngettext("%(count)s identity", "%(count)s identities", count)

    @cached_property
    def _places_in(self) -> Callable[[str], Places[Category]]:
        return cache(self._read_places)

    def _read_places(self, language: str) -> Places[Category]:
        stored = Identity.objects.filter(category__language=language)
        return Places(self, Category, language, stored.values_list("key", "category__name"))
