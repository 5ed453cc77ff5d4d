"""A small deck whose every entry can be told from any other text on a page."""

from games.decks.seeding.catalogue import FOLDER
from games.decks.seeding.loader import load_language
from games.models import Category, Identity, IdentityCard, Pack, Slot, WordPair
from games.spelling import fold


def load_shipped():
    """Loads the real English decks, in a quarter of the time that every language takes."""
    load_language(FOLDER / "en")


def stock(pairs=6, cards=18):
    pack = Pack.objects.create(name="Test pack")
    for number in range(pairs):
        WordPair.objects.create(pack=pack, word=f"Kettle{number}x", decoy=f"Teapot{number}x")
    rows = {}
    for slot in Slot:
        category = Category.objects.create(name=slot.label, slot=slot)
        names = [f"Star{slot.value[0]}{number}x" for number in range(cards)]
        rows[slot.value] = Identity.objects.bulk_create(
            Identity(category=category, name=name, key=fold(name)) for name in names
        )
    IdentityCard.objects.bulk_create(
        IdentityCard(for_children=number < 7, **{slot: rows[slot][number] for slot in rows})
        for number in range(cards)
    )
