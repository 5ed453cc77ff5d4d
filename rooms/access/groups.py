"""Finds the groups that a device may see, and what it may do in each."""

from typing import NamedTuple

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import Http404

from rooms import models
from rooms.contract.words import _
from rooms.state.group import NoSuchGroup
from rooms.state.visitor import Forbidden, Visitor
from rooms.storage import expiry


class Access(NamedTuple):
    """A group, whether this device hosts it, and which member's phone it is, if any."""

    group: models.Group
    is_host: bool
    member: int | None


def must_be_on() -> None:
    if not settings.GROUPS:
        raise Http404


def of_device(visitor: Visitor) -> list[Access]:
    """Returns a device's groups, the latest used first."""
    if not settings.GROUPS:
        return []
    return list(map(_access, _belonging(visitor).order_by("-group__used_at", "-pk")))


def find(slug: str, visitor: Visitor, *, as_host: bool) -> Access:
    """Returns a group, or refuses. A stranger can't tell whether there is such a group."""
    must_be_on()
    device = _belonging(visitor).filter(group__slug=slug).first()
    if device is None:
        raise NoSuchGroup
    if as_host and not device.is_host:
        raise Forbidden(_("Only the group’s host can do that."))
    return _access(device)


def _belonging(visitor: Visitor) -> QuerySet[models.GroupDevice]:
    belongs = Q(is_host=True) | Q(member__isnull=False)
    devices = models.GroupDevice.objects.filter(belongs, key=visitor.key)
    return devices.filter(group__used_at__gt=expiry.unused_since()).select_related("group")


def _access(device: models.GroupDevice) -> Access:
    return Access(device.group, device.is_host, device.member_id)
