"""Reads a group for its room, and makes the few changes to one that several callers share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction

from rooms import models
from rooms.state import time_and_chance
from rooms.state.group import GroupState, NoSuchGroup
from rooms.storage import update
from rooms.storage.write_lock import write_turn

logger = logging.getLogger(__name__)
_GAMES_DELETED_AT_ONCE = 200


def state(id: int) -> GroupState | None:
    group = models.Group.objects.filter(pk=id).first()
    if group is None:  # It was deleted while its room was being read.
        return None
    devices = list(group.devices.values_list("key", "member", "is_host"))
    return GroupState(
        id,
        group.slug,
        group.name,
        group.keeps_results,
        count_games(id),
        {member.pk: member.as_person() for member in group.members.all()},
        {key: member for key, member, _is_host in devices if member},
        frozenset(key for key, _member, is_host in devices if is_host),
    )


def count_games(group: int) -> int:
    return models.PastGame.objects.filter(evening__group=group).count()


def remember_phone(group: int, key: str, member: int) -> None:
    models.GroupDevice.objects.update_or_create(
        group_id=group, key=key, defaults={"member_id": member}
    )


def lock(group: int) -> bool:
    """Locks a group until the transaction ends, counts that as a use, and says if it exists."""
    return bool(models.Group.objects.filter(pk=group).update(used_at=time_and_chance.now()))


@contextmanager
def changing(group: models.Group) -> Iterator[None]:
    """Wraps a change to a group from outside its rooms, which then read it again.

    The rooms are locked before the group, in the same order as by a tap, so neither can deadlock.
    """
    with write_turn(), transaction.atomic():
        update.refresh(group.rooms.all())
        if not lock(group.pk):
            raise NoSuchGroup
        yield


def delete_some_games(group: models.Group) -> bool:
    """Deletes a few of a group's games, and returns whether there were any.

    Deleting thousands at once would hold up every game on the server.
    """
    past = models.PastGame.objects.filter(evening__group=group).order_by()
    ids = list(past.values_list("pk", flat=True)[:_GAMES_DELETED_AT_ONCE])
    with write_turn():
        models.PastGame.objects.filter(pk__in=ids).only("pk").delete()
    return bool(ids)


def delete(group: models.Group) -> None:
    id = group.pk
    while delete_some_games(group):
        pass
    with suppress(NoSuchGroup), changing(group):
        group.delete()
    logger.info("group=%s deleted", id)
