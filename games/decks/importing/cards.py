from functools import cached_property

from games.decks.entries import CardEntry
from games.decks.importing.groups import Groups
from games.decks.importing.plan import Importer, Plan
from games.decks.reading.shapes import CARDS
from games.decks.reading.table import quote
from games.models import Category, Identity, IdentityCard, Slot
from games.spelling import fold
from rooms.contract.moves import Refused
from rooms.contract.words import _, ngettext


class _Row:
    """The identities that fit one row of a card."""

    def __init__(self, slot: Slot, plan: Plan) -> None:
        self._slot, self._plan = slot, plan
        self._on_cards = set(IdentityCard.objects.values_list(f"{slot}__key", flat=True))
        self._loose = {
            identity.key: identity
            for identity in Identity.objects.filter(category__slot=slot, **{f"{slot}_card": None})
        }

    def check(self, name: str) -> None:
        if fold(name) in self._loose:
            return
        if fold(name) in self._on_cards:
            raise Refused(_("%(name)s is already on another card.", name=quote(name)))
        if self._category.slot != self._slot:
            raise Refused(_("No category fills the row “%(row)s”.", row=str(self._slot.label)))

    def take(self, name: str) -> Identity:
        key = fold(name)
        self._on_cards.add(key)
        if key in self._loose:
            return self._loose.pop(key)
        identity = Identity(category=self._category, key=key, name=name)
        self._plan.unsaved.append(identity)
        return identity

    @cached_property
    def _category(self) -> Category:
        """Where a name that is new goes."""
        oldest = Category.objects.filter(slot=self._slot).order_by("pk").first()
        return oldest or Groups(Category, self._plan, "").get(
            str(self._slot.label), slot=self._slot
        )


def _fill(plan: Plan, _into: str) -> None:
    rows = {slot.value: _Row(slot, plan) for slot in Slot}
    cards = set(IdentityCard.objects.values_list(*(f"{slot}__key" for slot in rows)))
    entries: list[CardEntry] = plan.reading.entries
    for entry in entries:
        keys = tuple(map(fold, entry.names))
        if keys in cards:
            plan.duplicates += 1
            continue
        names = dict(zip(rows, entry.names, strict=True))
        with plan.row(entry.line):
            for slot, name in names.items():
                rows[slot].check(name)
            five = {slot: rows[slot].take(name) for slot, name in names.items()}
            plan.add(
                entry, IdentityCard(for_children=entry.for_children, retired=entry.retired, **five)
            )
            cards.add(keys)


IMPORTER = Importer(
    CARDS, _fill, lambda count: ngettext("%(count)s card", "%(count)s cards", count)
)
