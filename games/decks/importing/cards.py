"""Plans an import of identity cards, and of any identities that they need."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property

from django.utils import translation

from games.decks.entries import CardEntry
from games.decks.groups import find_group
from games.decks.importing.plan import Plan
from games.decks.parsing.shapes import CARDS
from games.decks.quoting import quote
from games.models import LOOSE, Category, Identity, IdentityCard, Slot
from games.spelling import fold
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _, ngettext


class CardPlan(Plan[CardEntry]):
    shape = CARDS

    def _consider(self, entry: CardEntry) -> None:
        language = self.language_of(entry)
        keys = (language, *map(fold, entry.names))
        if keys in self._cards:
            self.duplicates += 1
            if stored := self._unmatched.pop(keys, None):
                self._compare_with(entry, stored)
            return
        names = list(zip(self._rows_in(language), entry.names, strict=True))
        for row, name in names:
            row.check(name)
        five = {row.slot.value: row.take(name) for row, name in names}
        self.add(entry, IdentityCard(language=language, **_marks(entry), **five))
        self._cards.add(keys)

    def _compare_with(self, entry: CardEntry, stored: IdentityCard) -> None:
        self.compare(entry, stored, self.given(**_marks(entry)))
        for identity, name in zip(stored.identities, entry.names, strict=True):
            self.compare(entry, identity, {"name": name})

    @cached_property
    def _unmatched(self) -> dict[tuple[str, ...], IdentityCard]:
        """The stored cards that no row of the list has matched yet, by language and names' keys."""
        # They are joined here, as PostgreSQL can take minutes over a join of eleven new tables.
        cards = list(IdentityCard.objects.all())
        identities = Identity.objects.select_related("category").in_bulk()
        for card in cards:
            for slot in Slot.values:
                setattr(card, slot, identities[getattr(card, f"{slot}_id")])
        return {(card.language, *(each.key for each in card.identities)): card for card in cards}

    def _counted(self, count: int) -> Text:
        return ngettext("%(count)s card", "%(count)s cards", count)

    @cached_property
    def _cards(self) -> set[tuple[str, ...]]:
        return set(IdentityCard.objects.values_list("language", *(f"{slot}__key" for slot in Slot)))

    @cached_property
    def _rows_in(self) -> Callable[[str], list["_Row"]]:
        return cache(lambda language: [_Row(slot, language, self) for slot in Slot])


def _marks(entry: CardEntry) -> dict[str, str | bool]:
    return {
        "for_children": entry.for_children,
        "known_in": entry.known_in,
        "retired": entry.retired,
    }


class _Row:
    """Finds or makes the identities for one of a card's five rows, in one language."""

    def __init__(self, slot: Slot, language: str, plan: CardPlan) -> None:
        self.slot, self._language, self._plan = slot, language, plan
        cards = IdentityCard.objects.filter(language=language)
        self._on_cards = set(cards.values_list(f"{slot}__key", flat=True))
        self._loose = defaultdict[str, list[Identity]](list)  # A name may be in two categories.
        loose = Identity.objects.filter(LOOSE, category__slot=slot, category__language=language)
        for identity in loose.select_related("category"):
            self._loose[identity.key].append(identity)
        with translation.override(language):
            self._new_name = str(slot.label)
        self._category = Category.objects.for_new_names(slot, language) or find_group(
            Category.objects.filter(language=language), self._new_name
        )

    def check(self, name: str) -> None:
        if self._loose[fold(name)]:
            return
        if fold(name) in self._on_cards:
            raise Refused(_("%(name)s is already on another card.", name=quote(name)))
        if self._category and self._category.slot != self.slot:
            raise Refused(_("No category fills the row “%(row)s”.", row=str(self.slot.label)))

    def take(self, name: str) -> Identity:
        key = fold(name)
        self._on_cards.add(key)
        if self._loose[key]:
            return self._loose[key].pop()
        if not self._category:
            self._category = Category(name=self._new_name, language=self._language, slot=self.slot)
            self._plan.add_group(self._category)
        identity = Identity(category=self._category, key=key, name=name)
        self._plan.unsaved.append(identity)
        return identity
