"""Finds the room for a code, or says why there is none."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from rooms import models
from rooms.access import codes
from rooms.access.rate_limits import Limit, OverLimit
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.state.members import Role
from rooms.state.visitor import Visitor
from rooms.storage import expiry


@dataclass(frozen=True)
class FoundRoom:
    id: int
    code: str
    revision: int


@dataclass(frozen=True)
class WayBack:
    """The room that a device was last in, and the name of the URL that it had open."""

    code: str
    page: str


class CodeChanged(Refused):
    """Refuses a code that the host has replaced.

    `still_asking` is true if this device's request for a seat awaits the host's answer.
    """

    def __init__(self, *, still_asking: bool) -> None:
        super().__init__(_("This room has a new code. Ask the host for it."))
        self.still_asking = still_asking


def find_room(code: str, visitor: Visitor, *, watching: bool = False) -> FoundRoom:
    """Returns the room with this code, or raises `Refused`.

    After too many wrong codes from one address, a right one works only for devices already in that
    room. Otherwise guessing could go on unchecked. Someone who was `watching` before the code was
    changed can go on doing so under the old one, and is never told the new.
    """
    if len(code) != codes.LENGTH or not code.isascii():
        raise Refused(_("A room code is five letters. It’s on the TV or the host’s phone."))
    try:
        found = _look_up(code, visitor, watching=watching)
    except Refused as refusal:
        # A page that is waiting for its seat reloads itself, and is not guessing codes.
        if not (isinstance(refusal, CodeChanged) and refusal.still_asking):
            Limit.WRONG_CODES.count(visitor.address)
        raise
    try:
        Limit.WRONG_CODES.check(visitor.address)
    except OverLimit:
        if not _is_inside(found.id, visitor) and not (watching and _watches(found.id, visitor)):
            raise
    return found


def way_back(visitor: Visitor, group: int | None = None) -> WayBack | None:
    """Finds the room that this device was last in, of one `group` or any, for a link back to it."""
    devices = _inside(visitor).filter(room__practice=False, room__changed_at__gt=expiry.cutoff())
    devices = devices.filter(Q(room__group=group) if group else Q(room__ended=False))
    device = devices.select_related("room").order_by("-seen_at", "-pk").first()
    if device is None:
        return None
    # The device that opened a room may be the TV, even if it holds a seat.
    is_tv = device.founder and not device.joined
    plays = device.passed_round or (not is_tv and device.player_set.exists())
    return WayBack(device.room.code, "player" if plays else "tv")


def _look_up(code: str, visitor: Visitor, *, watching: bool) -> FoundRoom:
    rooms = models.Room.objects.filter(code=code)
    for room_id, revision, changed_at in rooms.values_list("pk", "revision", "changed_at"):
        if not expiry.is_idle(changed_at):
            return FoundRoom(room_id, code, revision)
        expiry.close(rooms)
    old = models.OldCode.objects.select_related("room").filter(code=code).first()
    if old is None:
        raise Refused(_("No room has the code %(code)s. Check it and try again.", code=code))
    if old.closed_by_admin:
        raise Refused(_("Room %(code)s was closed by whoever runs this site.", code=code))
    if old.room is None:
        raise Refused(_("Room %(code)s has expired. Ask the host to start a new one.", code=code))
    if watching and _watches(old.room.pk, visitor):
        return FoundRoom(old.room.pk, code, old.room.revision)
    if not _is_inside(old.room.pk, visitor):
        claims = Q(claim__isnull=False) | Q(claimed_member__isnull=False)
        asking = old.room.devices.filter(claims, key=visitor.key).exists()
        raise CodeChanged(still_asking=asking)
    return FoundRoom(old.room.pk, old.room.code, old.room.revision)


def _watches(room_id: int, visitor: Visitor) -> bool:
    return models.Watcher.objects.filter(room=room_id, key=visitor.key).exists()


def _is_inside(room_id: int, visitor: Visitor) -> bool:
    return _inside(visitor).filter(room=room_id).exists()


def _inside(visitor: Visitor) -> QuerySet[models.Device]:
    belongs = Q(player__isnull=False) | Q(founder=True) | Q(role=Role.HOST) | Q(invited=True)
    return models.Device.objects.filter(belongs, key=visitor.key)
