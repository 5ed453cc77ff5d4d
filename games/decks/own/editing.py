"""Makes, changes and deletes a host's deck."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction

from games.decks import cells
from games.decks.limits import LONGEST_GROUP, MOST_OWN_DECKS
from games.decks.own.rows import DeckRow, check_count, typed_row
from games.decks.quoting import quote
from games.languages import ENGLISH, choices
from games.models import OwnDeck, OwnDeckRow
from rooms.api import Limit, OverLimit, Visitor, refresh_rooms, time_and_chance, write_turn
from rooms.contract.moves import Refused
from rooms.contract.words import _

Cells = tuple[str, str]


def create(host: Visitor, name: str, kind: str, rows: Sequence[DeckRow], language: str) -> OwnDeck:
    """Makes a deck. If the device has this very deck, as after a double tap, it returns that."""
    name = checked_name(name)
    _check_language(language)
    with write_turn(), transaction.atomic():
        for twin in OwnDeck.objects.filter(owner=host.key, name=name, kind=kind, language=language):
            if rows_in(twin) == list(rows):
                return twin
        Limit.NEW_DECKS.count(host.address)
        refresh_rooms(host.key)
        return store(host.key, name, kind, rows, language)


def store(
    owner: str, name: str, kind: str, rows: Sequence[DeckRow], language: str = ENGLISH
) -> OwnDeck:
    _check_language(language)
    if OwnDeck.objects.filter(owner=owner).count() >= MOST_OWN_DECKS:
        raise OverLimit(
            _("This device has its %(most)s decks. Delete one first.", most=MOST_OWN_DECKS)
        )
    deck = OwnDeck.objects.create(
        owner=owner, name=name, kind=kind, language=language, used_at=time_and_chance.now()
    )
    _insert(deck, rows)
    return deck


def checked_name(typed: str) -> str:
    if name := cells.text(typed, LONGEST_GROUP):
        return name
    raise Refused(_("Give the deck a name."))


def rows_in(deck: OwnDeck) -> list[DeckRow]:
    return [DeckRow(*row) for row in deck.rows.values_list(*DeckRow._fields)]


def rename(deck: OwnDeck, typed: str, was: str) -> None:
    name = checked_name(typed)
    with _changing(deck):
        if deck.name not in (was, name):
            raise _changed_meanwhile(deck.name)
        OwnDeck.objects.filter(pk=deck.pk).update(name=name)


def add(deck: OwnDeck, rows: Iterable[DeckRow]) -> None:
    """Adds the rows that the deck doesn't have yet."""
    with _changing(deck):
        _add(deck, rows)


def change_row(deck: OwnDeck, id: int, typed: Cells, was: Cells) -> None:
    """Stores the cells that were edited. `was` is the row as the page showed it.

    A row that was deleted meanwhile is added again, so that what was typed isn't lost.
    """
    with _changing(deck):
        stored = deck.rows.filter(pk=id).first()
        if stored is None:
            _add(deck, [typed_row(deck.kind, *typed)])
            return
        merged = []
        for now, old, new in zip((stored.first, stored.second), was, typed, strict=True):
            if new != old and now not in (old, new):
                raise _changed_meanwhile(str(stored))
            merged.append(now if new == old else new)
        row = typed_row(deck.kind, *merged)
        if twin := deck.rows.filter(key=row.key).exclude(pk=id).first():
            raise Refused(_("%(row)s is in the deck already.", row=quote(str(twin))))
        deck.rows.filter(pk=id).update(**row._asdict())


def delete_row(deck: OwnDeck, id: int, was: Cells) -> None:
    with _changing(deck):
        for stored in deck.rows.filter(pk=id):
            if (stored.first, stored.second) != was:
                raise _changed_meanwhile(str(stored))
            stored.delete()


def delete(deck: OwnDeck) -> None:
    with _changing(deck):
        deck.delete()


def mark_used(decks: Iterable[OwnDeck]) -> None:
    """Puts off the day on which these decks are deleted as unused."""
    OwnDeck.objects.filter(pk__in=[deck.pk for deck in decks]).update(used_at=time_and_chance.now())


@contextmanager
def _changing(deck: OwnDeck) -> Iterator[None]:
    """Locks a deck and reads it again, and has every lobby that offers it drawn again."""
    with write_turn(), transaction.atomic():
        groups = deck.in_groups.values_list("group", flat=True)
        refresh_rooms(deck.owner, deck.rooms.values_list("pk", flat=True), groups)
        mark_used([deck])
        try:
            deck.refresh_from_db()
        except OwnDeck.DoesNotExist:
            raise Refused(_("This deck has been deleted.")) from None
        yield


def _check_language(language: str) -> None:
    if language not in dict(choices()):
        raise Refused(_("Choose the language that the list is in."))


def _add(deck: OwnDeck, rows: Iterable[DeckRow]) -> None:
    stored = set(deck.rows.values_list("key", flat=True))
    new = [row for row in rows if row.key not in stored]
    check_count(len(stored) + len(new))
    _insert(deck, new)


def _insert(deck: OwnDeck, rows: Iterable[DeckRow]) -> None:
    OwnDeckRow.objects.bulk_create(OwnDeckRow(deck=deck, **row._asdict()) for row in rows)


def _changed_meanwhile(now: str) -> Refused:
    return Refused(
        _("Another page has changed this to %(now)s. Tap again to go ahead.", now=quote(now, 100))
    )
