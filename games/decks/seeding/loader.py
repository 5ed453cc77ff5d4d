"""Adds the shipped content that this database has never had, and updates what it had."""

from collections.abc import Iterable
from pathlib import Path

from django.db import transaction

from games.decks.importing.pairs import new_pair
from games.decks.seeding.catalogue import (
    FOLDER,
    Catalogue,
    edition,
    language_folders,
    read_catalogue,
)
from games.decks.seeding.changes import apply_changes
from games.decks.seeding.ledger import Ledger, is_recorded
from games.models import Category, Identities, Identity, IdentityCard, Pack, Slot, WordPair
from games.spelling import fold


@transaction.atomic
def load(folder: Path = FOLDER) -> None:
    for each in language_folders(folder):
        load_language(each)


@transaction.atomic
def load_language(folder: Path) -> None:
    """Loads the decks in a folder that is named after their language."""
    this_edition = f"edition:{edition(folder)}"
    if is_recorded(folder.name, this_edition):
        return
    ledger = Ledger(folder.name)
    ledger.first_time(this_edition)
    catalogue = read_catalogue(folder)
    _load_pairs(catalogue, ledger)
    _load_cards(catalogue, ledger)
    _load_challenges(catalogue, ledger)
    _mark_childrens_names(catalogue, ledger)
    apply_changes(catalogue.changes, ledger)
    ledger.save()


def _load_pairs(catalogue: Catalogue, ledger: Ledger) -> None:
    here = WordPair.objects.filter(pack__language=ledger.language)
    stored = set(here.values_list("key", flat=True))
    for shipped in catalogue.packs:
        pack = ledger.group(
            Pack,
            shipped.file,
            shipped.name,
            for_children=shipped.for_children,
            opt_in=shipped.opt_in,
        )
        new = [pair for pair in shipped.pairs if ledger.first_time(f"pair:{pair.key}")]
        if pack:
            WordPair.objects.bulk_create(
                new_pair(pair, pack) for pair in new if pair.key not in stored
            )


def _load_challenges(catalogue: Catalogue, ledger: Ledger) -> None:
    for shipped in catalogue.challenges:
        category = ledger.group(Category, shipped.file, shipped.name)
        names = {identity.key: identity for identity in shipped.identities}
        new = [key for key in names if ledger.first_time(f"identity:{shipped.file}:{key}")]
        if category and new:
            stored = set(category.identities.values_list("key", flat=True))
            Identity.objects.bulk_create(
                Identity(
                    category=category, key=key, name=names[key].name, known_in=names[key].known_in
                )
                for key in new
                if key not in stored
            )


def _mark_childrens_names(catalogue: Catalogue, ledger: Ledger) -> None:
    """Marks each shipped name as good for children once, so that an admin can unmark it."""

    def new(handle: str, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if ledger.first_time(f"for_children:{handle}:{key}")]

    for shipped in catalogue.challenges:
        keys = new(shipped.file, (each.key for each in shipped.identities if each.for_children))
        if category := ledger.group(Category, shipped.file, shipped.name):
            category.identities.filter(key__in=keys).update(for_children=True)
    for slot in Slot.values:
        keys = new(slot, (each.key for each in catalogue.childrens_names if each.slot == slot))
        _names_in_row(slot, ledger).filter(key__in=keys).update(for_children=True)


def _names_in_row(slot: str, ledger: Ledger) -> Identities:
    return Identity.objects.filter(category__slot=slot, category__language=ledger.language)


def _load_cards(catalogue: Catalogue, ledger: Ledger) -> None:
    """Makes each card whose five names are all new and free. Other new names stay loose."""
    columns = [
        _load_row(slot, category, [card.names[row] for card in catalogue.cards], ledger)
        for row, (slot, category) in enumerate(zip(Slot, catalogue.card_categories, strict=True))
    ]
    IdentityCard.objects.bulk_create(
        IdentityCard(
            language=ledger.language,
            known_in=card.known_in,
            for_children=card.for_children,
            retired=card.retired,
            **dict(zip(Slot.values, five, strict=True)),
        )
        for card, *five in zip(catalogue.cards, *columns, strict=True)
        if all(five)
    )


def _load_row(
    slot: Slot, category_name: str, names: list[str], ledger: Ledger
) -> list[Identity | None]:
    """Loads one row of every card, and returns each name's identity, or None if it is taken."""
    category = ledger.group(Category, slot.value, category_name, slot=slot)
    stored = {identity.key: identity for identity in _names_in_row(slot, ledger)}
    on_cards = set(IdentityCard.objects.values_list(slot.value, flat=True))
    usable: list[Identity | None] = []
    for name in names:
        key = fold(name)
        if not ledger.first_time(f"identity:{slot.value}:{key}"):
            usable.append(None)
        elif key in stored:
            usable.append(None if stored[key].pk in on_cards else stored[key])
        elif category and category.slot == slot:
            usable.append(Identity(category=category, key=key, name=name))
        else:
            usable.append(None)
    Identity.objects.bulk_create(identity for identity in usable if identity and not identity.pk)
    return usable
