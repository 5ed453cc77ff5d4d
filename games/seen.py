"""Remembers what a room or its group has been dealt, so that nothing repeats too soon."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from django.conf import settings
from django.db.models import QuerySet

from games.models import Seen, SeenByGroup
from rooms.api import group_of

T = TypeVar("T")


def keys_in(room: int) -> QuerySet[Seen | SeenByGroup, str]:
    """Returns the key of everything dealt to a room, and to its group on earlier evenings.

    A key is there once for each time that it was dealt.
    """
    for group in group_of(room):
        return SeenByGroup.objects.filter(group=group).values_list("key", flat=True)
    return keys_in_room(room)


def keys_in_room(room: int) -> QuerySet[Seen, str]:
    return Seen.objects.filter(match__room=room).values_list("key", flat=True)


def keys_in_play(room: int) -> QuerySet[Seen, str]:
    """Returns the key of everything in the games that are under way at a room's tables."""
    return keys_in_room(room).filter(match__table__isnull=False, match__points__isnull=True)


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
    rows = Seen.objects.filter(match=match, match__room__group__isnull=False)
    if settings.GROUPS and (dealt := list(rows.values_list("match__room__group", "key"))):
        SeenByGroup.objects.filter(match=match).delete()
        SeenByGroup.objects.bulk_create(
            SeenByGroup(group_id=group, match_id=match, key=key) for group, key in dealt
        )


def give_to_group(room: int, group: int) -> None:
    rows = Seen.objects.filter(match__room=room).values_list("match", "key")
    SeenByGroup.objects.bulk_create(
        SeenByGroup(group_id=group, match_id=match, key=key) for match, key in rows
    )


def start_again(room: int, is_in_deck: Callable[[str], bool]) -> None:
    """Forgets what a group saw of a used-up deck on earlier evenings, so that it is new again."""
    earlier = SeenByGroup.objects.filter(group__in=group_of(room)).exclude(match__room=room)
    ids = [pk for pk, key in earlier.values_list("pk", "key") if is_in_deck(key)]
    SeenByGroup.objects.filter(pk__in=ids).delete()
