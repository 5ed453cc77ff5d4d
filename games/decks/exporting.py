"""Decks as CSV that imports back unchanged."""

import csv
from io import StringIO
from typing import Any

from django.db.models import QuerySet

from games.decks.entries import Entry
from games.decks.formulas import escape
from games.decks.reading.shapes import CARDS, IDENTITIES, PAIRS, Shape
from games.models import Identity, IdentityCard, Slot, WordPair


def pairs_csv(pairs: QuerySet[WordPair]) -> str:
    lookups = {
        "pack": "pack__name",
        "pack_for_children": "pack__for_children",
        "pack_retired": "pack__retired",
    }
    return _csv(PAIRS, pairs.order_by("pack__name", "pk"), lookups)


def identities_csv(identities: QuerySet[Identity]) -> str:
    lookups = {"category": "category__name", "row_on_a_card": "category__slot"}
    return _csv(IDENTITIES, identities.order_by("category__name", "pk"), lookups)


def cards_csv(cards: QuerySet[IdentityCard]) -> str:
    return _csv(CARDS, cards.order_by("pk"), {slot: f"{slot}__name" for slot in Slot.values})


def _csv(shape: Shape[Entry], rows: QuerySet[Any], lookups: dict[str, str]) -> str:
    """`lookups` has the columns that are not simply a field of the same name."""
    out = StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(shape.field_names)
    for row in rows.values_list(*(lookups.get(name, name) for name in shape.field_names)):
        writer.writerow(map(_cell, row))
    return out.getvalue()


def _cell(value: str | bool) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return escape(value)
