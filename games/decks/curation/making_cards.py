"""Makes cards at random from loose identities, which are those on no card."""

import random

from django.db import transaction

from games.models import Identities, Identity, IdentityCard, Slot


def loose_by_language(identities: Identities) -> dict[str, dict[Slot, list[Identity]]]:
    """Returns the identities that are free for each row of a card, in each language that has any.

    A name that is in two categories counts once, so that no card has it twice.
    """
    free = identities.free_for_a_card().select_related("category")
    once = {(each.category.language, each.key): each for each in free}
    decks: dict[str, dict[Slot, list[Identity]]] = {}
    for (language, _key), identity in once.items():
        rows = decks.setdefault(language, {slot: [] for slot in Slot})
        rows[Slot(identity.category.slot)].append(identity)
    return decks


@transaction.atomic
def make_cards(identities: Identities, *, for_children: bool) -> list[IdentityCard]:
    """Makes as many cards in each language as its row with the fewest free identities allows."""
    return IdentityCard.objects.bulk_create(
        IdentityCard(
            language=language,
            known_in=next(filter(None, (each.known_in for each in five)), ""),
            for_children=for_children,
            **dict(zip(Slot.values, five, strict=True)),
        )
        for language, rows in loose_by_language(identities).items()
        for five in zip(*(random.sample(row, len(row)) for row in rows.values()), strict=False)
    )
