"""Brings rows that an earlier release shipped up to date, where no admin has changed them.

Each line of a language's `changes.csv` is one row as it was shipped and as it is now, with its
cells joined by ";". An empty `new` retires the row.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django.db.models import Model

from games.decks.cells import yes
from games.decks.seeding.catalogue import ShippedChange
from games.decks.seeding.ledger import Ledger
from games.models import LOOSE, Category, Identity, IdentityCard, Pack, Slot, WordPair
from games.spelling import fold, pair_key

_CARD_MARKS = ("for_children", "known_in")
_CELLS = {
    "pair": ("word", "decoy", "word_also", "decoy_also", "hard_to_rhyme", "known_in"),
    "card": (*Slot.values, *_CARD_MARKS),
    "name": ("name", "for_children"),
}
_YES_OR_NO = {"hard_to_rhyme", "for_children"}
_IDS_PER_QUERY = 900  # SQLite limits the values in one query.

Cells = Mapping[str, Any]


def apply_changes(changes: Sequence[ShippedChange], ledger: Ledger) -> None:
    """Tries each change once, so that an admin who undoes one has the last word."""
    untried = [change for change in changes if ledger.first_time(f"change:{change}")]
    if ledger.was_empty:
        return
    deck = _StoredDeck(ledger)
    apply = {"pair": deck.change_pair, "card": deck.change_card, "name": deck.change_name}
    for change in untried:
        old, new = (_cells(change.kind, row) for row in (change.old, change.new))
        apply[change.kind](change.group, old, new)
    deck.save()


def _cells(kind: str, row: str) -> Cells:
    cells = zip(_CELLS[kind], row.split(";"), strict=True) if row else ()
    return {name: yes(cell) if name in _YES_OR_NO else cell for name, cell in cells}


class _StoredDeck:
    """One language's rows. They are changed in memory, and then saved in bulk."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._unsaved: dict[Model, dict[str, Any]] = defaultdict(dict)

    def change_pair(self, pack: str, old: Cells, new: Cells) -> None:
        same = self._pairs[pair_key(old["word"], old["decoy"])]
        home = self._ledger.group_id(Pack, pack)
        if not (pair := min(same, key=lambda each: (each.pack_id != home, each.pk), default=None)):
            return
        if not new:
            if pair.pack_id == home and all(getattr(pair, name) == old[name] for name in old):
                self._set(pair, "retired", True)
            return
        self._update(pair, old, new, "hard_to_rhyme", "known_in")
        if fold(pair.word) == fold(old["word"]):  # If swapped, they would go to the wrong word.
            self._update(pair, old, new, "word_also", "decoy_also")

    def change_card(self, _group: str, old: Cells, new: Cells) -> None:
        five = {slot: name for slot in Slot.values if (name := self._name(slot, old[slot]))}
        if not (card := self._cards.get(tuple(name.pk for name in five.values()))):
            return
        swaps = [slot for slot in five if new and new[slot] != old[slot]]
        if swaps or not new:
            if card.retired or any(getattr(card, mark) != old[mark] for mark in _CARD_MARKS):
                return
            if any(self._was_edited(slot, name) for slot, name in five.items()):
                return
        if not new:
            self._set(card, "retired", True)
            return
        for slot in swaps:
            self._swap(card, slot, five[slot], new[slot])
        self._update(card, old, new, *_CARD_MARKS)

    def change_name(self, category: str, old: Cells, new: Cells) -> None:
        if not (name := self._name(category, old["name"])):
            return
        if new:
            self._update(name, old, new, "for_children")
        elif not self._was_edited(category, name):
            self._set(name, "retired", True)

    def save(self) -> None:
        ids = defaultdict[tuple[type[Model], tuple[Any, ...]], list[int]](list)
        for row, values in self._unsaved.items():
            ids[type(row), tuple(values.items())].append(row.pk)
        for (model, fields), alike in ids.items():
            for start in range(0, len(alike), _IDS_PER_QUERY):
                some = alike[start : start + _IDS_PER_QUERY]
                model._default_manager.filter(pk__in=some).update(**dict(fields))

    def _swap(self, card: IdentityCard, slot: str, old: Identity, name: str) -> None:
        """Puts a name that the loader has left loose in the place of `old`, which is retired."""
        if new := self._loose.pop((slot, fold(name)), None):
            self._set(card, f"{slot}_id", new)
            self._set(old, "retired", True)
            self._cards[_name_ids(card)] = card

    def _name(self, category: str, name: str) -> Identity | None:
        """Returns a shipped identity, unless an admin has renamed, moved or deleted it."""
        return self._names.get((self._ledger.group_id(Category, category), name))

    def _was_edited(self, category: str, name: Identity) -> bool:
        shipped_mark = self._ledger.has(f"for_children:{category}:{name.key}")
        return name.retired or bool(name.known_in) or name.for_children != shipped_mark

    def _update(self, row: Model, old: Cells, new: Cells, *fields: str) -> None:
        for name in fields:
            if getattr(row, name) == old[name] != new[name]:
                self._set(row, name, new[name])

    def _set(self, row: Model, name: str, value: Any) -> None:
        setattr(row, name, value)
        self._unsaved[row][name] = value

    @cached_property
    def _pairs(self) -> dict[str, list[WordPair]]:
        by_key = defaultdict(list)
        for pair in WordPair.objects.filter(pack__language=self._ledger.language):
            by_key[pair.key].append(pair)
        return by_key

    @cached_property
    def _cards(self) -> dict[tuple[int, ...], IdentityCard]:
        cards = IdentityCard.objects.filter(language=self._ledger.language)
        return {_name_ids(card): card for card in cards}

    @cached_property
    def _names(self) -> dict[tuple[int | None, str], Identity]:
        names = Identity.objects.filter(category__language=self._ledger.language)
        return {(name.category_id, name.name): name for name in names}

    @cached_property
    def _loose(self) -> dict[tuple[str, str], int]:
        names = Identity.objects.filter(LOOSE, category__language=self._ledger.language)
        free = names.filter(retired=False).values_list("category__slot", "key", "pk")
        return {(slot, key): pk for slot, key, pk in free}


def _name_ids(card: IdentityCard) -> tuple[int, ...]:
    return tuple(getattr(card, f"{slot}_id") for slot in Slot.values)
