"""Remembers what a room has been dealt, so that nothing repeats until its deck is used up."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from django.db.models import QuerySet

from games.models import Seen

T = TypeVar("T")


def keys_in(room: int) -> QuerySet[Seen, str]:
    """Returns the key of everything dealt in a room, once for each time that it was dealt."""
    return Seen.objects.filter(match__room=room).values_list("key", flat=True)


def keys_in_play(room: int) -> QuerySet[Seen, str]:
    """Returns the key of everything in the games that are under way at a room's tables."""
    return keys_in(room).filter(match__table__isnull=False, match__points__isnull=True)


def freshest_first(
    room: int, deck: Iterable[T], keys: Callable[[T], Iterable[str]], rng: Random
) -> list[T]:
    """Returns `deck` shuffled, with the items that the room has seen least often first."""
    times = Counter(keys_in(room))
    shuffled = list(deck)
    rng.shuffle(shuffled)
    return sorted(shuffled, key=lambda item: max(times[key] for key in keys(item)))


def remember(match: int, keys: Iterable[str]) -> None:
    """Stores what a match has dealt, in place of whatever was stored for it before."""
    Seen.objects.filter(match=match).delete()
    Seen.objects.bulk_create(Seen(match_id=match, key=key) for key in keys)
