"""Answers who hosts a room or a group, for the games, whose decks belong to devices."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Q, QuerySet

from rooms import models
from rooms.state.members import Role
from rooms.storage import update

_HOSTS = Q(role__in=[Role.HOST, Role.COHOST]) | Q(founder=True)


def hosts_of(room: int) -> QuerySet[models.Device, str]:
    """Returns the keys of the devices that opened a room or have its controls."""
    return models.Device.objects.filter(_HOSTS, room=room).values_list("key", flat=True)


def group_of(room: int) -> QuerySet[models.Room, int]:
    """Returns the id of a room's group, or nothing."""
    rooms = models.Room.objects.filter(pk=room, group__isnull=False).values_list("group", flat=True)
    return rooms if settings.GROUPS else rooms.none()


def groups_hosted_by(key: str) -> QuerySet[models.GroupDevice, int]:
    return models.GroupDevice.objects.filter(key=key, is_host=True).values_list("group", flat=True)


def refresh_rooms(host: str, rooms: Iterable[int] = (), groups: Iterable[int] = ()) -> None:
    """Has these rooms, and those of this host or these groups, draw their set-up again."""
    hosted = models.Device.objects.filter(_HOSTS, key=host).values("room")
    update.refresh(
        models.Room.objects.filter(Q(pk__in=hosted) | Q(pk__in=rooms) | Q(group__in=groups))
    )


def removed_from(room: int) -> QuerySet[models.Player, int]:
    """Returns the seats of the players whom a host has thrown out."""
    return models.Player.objects.filter(room=room, name_hidden=True).values_list("seat", flat=True)
