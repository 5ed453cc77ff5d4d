"""The secret link that gives another device the host's powers over a group.

Only its hash is stored. The secret follows a "#", so no browser sends it in a URL or a referrer.
"""

import hashlib
import secrets

from django.urls import reverse

from rooms import models
from rooms.access.rate_limits import Limit
from rooms.actions.groups.keeping import must_have_room_for_a_group
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.state.visitor import Visitor
from rooms.storage import expiry, groups


def replace(group: models.Group, host: Visitor) -> str:
    """Returns a new link, after which the old one opens nothing."""
    secret = secrets.token_urlsafe(24)
    with groups.changing(group):
        models.Group.objects.filter(pk=group.pk).update(link_hash=_hash(secret))
    return f"{host.origin}{reverse('group_unlock')}#{secret}"


def use(link: str, visitor: Visitor, *, alone: bool) -> models.Group:
    """Makes this device a host of the link's group. If `alone`, it becomes the only one."""
    Limit.WRONG_CODES.check(visitor.address)
    in_use = models.Group.objects.filter(used_at__gt=expiry.unused_since())
    group = in_use.filter(link_hash=_hash(link.rpartition("#")[2].strip())).first()
    if group is None:
        Limit.WRONG_CODES.count(visitor.address)
        raise Refused(_("That link opens no group. It may be cut short, or have been replaced."))
    with groups.changing(group):
        if not group.devices.filter(key=visitor.key, is_host=True).exists():
            must_have_room_for_a_group(visitor)
        group.devices.update_or_create(key=visitor.key, defaults={"is_host": True})
        if alone:
            _dismiss_other_hosts(group, visitor)
    return group


def host_alone(group: models.Group, host: Visitor) -> None:
    """Takes the powers from every other device, and ends the link that would give them back."""
    with groups.changing(group):
        _dismiss_other_hosts(group, host)


def _dismiss_other_hosts(group: models.Group, host: Visitor) -> None:
    others = group.devices.exclude(key=host.key)
    others.filter(member=None).delete()
    others.update(is_host=False)
    models.Group.objects.filter(pk=group.pk).update(link_hash="")


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
