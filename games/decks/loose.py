"""Identities that are on no card, and the cards that can be made from them."""

import random

from django.db import transaction
from django.db.models import QuerySet

from games.models import Category, Identity, IdentityCard, Slot

ON_NO_CARD = {f"{slot}_card": None for slot in Slot.values}


def loose_by_row(identities: QuerySet[Identity]) -> dict[Slot, list[Identity]]:
    """A name that stands in two categories counts once, so that no card has it twice."""
    loose = identities.filter(retired=False, **ON_NO_CARD).exclude(category__slot="")
    once = {identity.key: identity for identity in loose.select_related("category")}
    return {slot: [each for each in once.values() if each.category.slot == slot] for slot in Slot}


@transaction.atomic
def make_cards(identities: QuerySet[Identity], *, for_children: bool) -> int:
    """Shuffles as many cards as the shortest row allows, and says how many."""
    rows = [random.sample(row, len(row)) for row in loose_by_row(identities).values()]
    cards = IdentityCard.objects.bulk_create(
        IdentityCard(for_children=for_children, **dict(zip(Slot.values, five, strict=True)))
        for five in zip(*rows, strict=False)
    )
    return len(cards)


def pinned_by_cards(category: Category) -> QuerySet[Identity]:
    """The identities that can't move to `category`, because they fill another row of a card."""
    return Identity.objects.exclude(**ON_NO_CARD).exclude(category__slot=category.slot)
