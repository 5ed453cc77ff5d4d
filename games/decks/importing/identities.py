from games.decks.entries import IdentityEntry
from games.decks.importing.groups import Groups, Places
from games.decks.importing.plan import Importer, Plan
from games.decks.reading.shapes import IDENTITIES
from games.models import Category, Identity
from rooms.contract.words import ngettext


def _fill(plan: Plan, into: str) -> None:
    categories = Groups(Category, plan, into)
    places = Places(plan, Identity.objects.values_list("key", "category__name"))
    entries: list[IdentityEntry] = plan.reading.entries
    for entry in entries:
        with plan.row(entry.line):
            category = categories.get(entry.category, slot=entry.slot)
            if places.claim(entry, category.name):
                plan.add(
                    entry,
                    Identity(
                        category=category, key=entry.key, name=entry.name, retired=entry.retired
                    ),
                )


IMPORTER = Importer(
    IDENTITIES, _fill, lambda count: ngettext("%(count)s identity", "%(count)s identities", count)
)
