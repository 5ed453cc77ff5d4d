"""Deletes idle rooms, with every name and write-in that they held, and unused groups and decks."""

import logging

from django.db import transaction
from django.db.models import QuerySet

from rooms import models, shelf
from rooms.state import time_and_chance
from rooms.storage import groups

logger = logging.getLogger(__name__)
IDLE_HOURS = 24
OLD_CODE_DAYS = 60
UNUSED_MONTHS = 13
_UNUSED_DAYS = 397  # No thirteen months in a row are longer.
_AT_ONCE = 20


def is_idle(changed_at: float) -> bool:
    return changed_at <= cutoff()


def sweep() -> bool:
    """Deletes a few idle rooms, to keep the transaction short. Returns whether more may be left."""
    forgotten = time_and_chance.now() - OLD_CODE_DAYS * 24 * 3600
    models.OldCode.objects.filter(retired_at__lt=forgotten).delete()
    return close(models.Room.objects.filter(changed_at__lte=cutoff())[:_AT_ONCE]) == _AT_ONCE


def sweep_unused() -> bool:
    """Deletes part of an unused group, or a few unused decks. Returns whether more may be left."""
    for group in models.Group.objects.filter(used_at__lte=unused_since())[:1]:
        if not groups.delete_some_games(group):
            groups.delete(group)
        return True
    return bool(shelf.decks.delete_unused(unused_since()))


def unused_since() -> float:
    """Returns the time before which the last use of a group or a deck gets it deleted."""
    return time_and_chance.now() - _UNUSED_DAYS * 24 * 3600


@transaction.atomic
def close(rooms: QuerySet[models.Room], *, by_admin: bool = False) -> int:
    """Deletes rooms. Their codes are kept, so that a late guest can be told what happened."""
    # A sweep may run under other locks, so it leaves a room that is in use for the next one.
    codes = dict(rooms.select_for_update(skip_locked=not by_admin).values_list("pk", "code"))
    old = [
        models.OldCode(code=c, room_id=pk, retired_at=time_and_chance.now())
        for pk, c in codes.items()
    ]
    models.OldCode.objects.bulk_create(old, ignore_conflicts=True)
    models.OldCode.objects.filter(room__in=codes).update(closed_by_admin=by_admin)
    models.Room.objects.filter(pk__in=codes).delete()
    for room_id in codes:
        logger.info("room=%s closed", room_id)
    return len(codes)


def cutoff() -> float:
    """Returns the time before which a room's last change makes it idle."""
    return time_and_chance.now() - IDLE_HOURS * 3600
