"""Stores what players chip in, and reads what a lobby shows of that and of own decks."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

from django.conf import settings
from django.db.models import QuerySet

from games import seen
from games.decks import moves
from games.decks.limits import MOST_CHIP_INS
from games.decks.own import access
from games.decks.own.rows import DeckRow, typed_row
from games.decks.screens import OwnOptions, OwnWords
from games.models import ChipIn
from rooms.api import is_rude, removed_from
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Viewer
from rooms.contract.words import _

_is_rude = lru_cache(maxsize=2048)(is_rude)  # Every entry is checked whenever a lobby is drawn.


def own_words(room: int, options: OwnOptions, kinds: Collection[str]) -> OwnWords:
    waiting = defaultdict(list)
    for each in _waiting(room, kinds) if options.chip_in else ():
        waiting[each.seat].append(" / ".join(filter(None, (each.first, each.second))))
    decks = dict(access.offered_in(room, kinds).values_list("pk", "name"))
    return OwnWords(decks, settings.OWN_DECKS, waiting)


def chipped_in(room: int, options: OwnOptions, kinds: Collection[str]) -> list[DeckRow]:
    """Returns everything chipped in, once, however many players thought of it."""
    rows = _all(room, kinds).values_list(*DeckRow._fields) if options.chip_in else ()
    return list({key: DeckRow(first, second, key) for first, second, key in rows}.values())


def play(room: int, options: OwnOptions, kind: str, move: Move, by: Viewer) -> None:
    """Adds an entry or takes one back. Refusing one that another player has would give it away."""
    if not options.chip_in:
        raise not_now()
    theirs = _waiting(room, [kind]).filter(seat__in=by.seats)
    match move:
        case moves.ChipIn(first, second):
            row, most = typed_row(kind, first, second), MOST_CHIP_INS * len(by.seats)
            if theirs.count() >= most:
                raise Refused(_("You have %(most)s waiting to be dealt. That’s plenty.", most=most))
            ChipIn.objects.update_or_create(
                room_id=room, kind=kind, seat=min(by.seats), key=row.key, defaults=row._asdict()
            )
        case moves.TakeOut(place) if not by.shared and 0 <= place < theirs.count():
            theirs[place].delete()
        case _:
            raise not_now()


def _all(room: int, kinds: Collection[str]) -> QuerySet[ChipIn]:
    """Leaves out a removed player's, and any rude ones from before a room was family friendly."""
    entries = ChipIn.objects.filter(room=room, kind__in=kinds).exclude(seat__in=removed_from(room))
    screened = entries.filter(room__switches__family_friendly=True)
    rude = [each.pk for each in screened if _is_rude(each.first) or _is_rude(each.second)]
    return entries.exclude(pk__in=rude)


def _waiting(room: int, kinds: Collection[str]) -> QuerySet[ChipIn]:
    return _all(room, kinds).exclude(key__in=seen.keys_in_room(room))
