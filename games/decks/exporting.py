"""Writes the decks as CSV that imports back unchanged."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Any

from django.db.models import QuerySet

from games.decks.formulas import escape
from games.decks.parsing.shapes import CARDS, IDENTITIES, PAIRS
from games.models import Identity, IdentityCard, OwnDeck, Slot, WordPair


def pairs_csv(pairs: QuerySet[WordPair], columns: Sequence[str] = PAIRS.field_names) -> str:
    lookups = {
        "pack": "pack__name",
        "pack_for_children": "pack__for_children",
        "pack_retired": "pack__retired",
        "pack_opt_in": "pack__opt_in",
        "deck_language": "pack__language",
    }
    return _csv(columns, pairs.order_by("pack__language", "pack__name", "pk"), lookups)


def identities_csv(
    identities: QuerySet[Identity], columns: Sequence[str] = IDENTITIES.field_names
) -> str:
    lookups = {
        "category": "category__name",
        "row_on_a_card": "category__slot",
        "category_retired": "category__retired",
        "deck_language": "category__language",
    }
    return _csv(columns, identities.order_by("category__language", "category__name", "pk"), lookups)


def cards_csv(cards: QuerySet[IdentityCard], columns: Sequence[str] = CARDS.field_names) -> str:
    lookups = {slot: f"{slot}__name" for slot in Slot.values} | {"deck_language": "language"}
    return _csv(columns, cards.order_by("language", "pk"), lookups)


def own_deck_csv(deck: OwnDeck, columns: Sequence[str]) -> str:
    return _csv(columns, deck.rows.all(), dict(zip(columns, ("first", "second"), strict=False)))


def as_file(text: str) -> bytes:
    """Encodes an export as UTF-8 with a byte-order mark, without which Excel garbles accents."""
    return text.encode("utf-8-sig")


def _csv(columns: Sequence[str], rows: QuerySet[Any], lookups: dict[str, str]) -> str:
    """Returns `rows` as CSV. `lookups` has the ORM lookup for each column that isn't a field."""
    out = StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    for row in rows.values_list(*(lookups.get(name, name) for name in columns)):
        writer.writerow(map(_cell, row))
    return out.getvalue()


def _cell(value: str | bool) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return escape(value)
