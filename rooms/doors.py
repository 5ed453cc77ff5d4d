"""From a code to a room, or to the reason there is none."""

from rooms import codes, models
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.party import Role


def find(code: str, key: str) -> tuple[int, str]:
    """The room's id and its code today. Only its own devices can follow a changed code."""
    if len(code) != codes.LENGTH or not code.isascii():
        raise Refused(_("A room code is five letters. It’s on the TV or the host’s phone."))
    if room := models.Room.objects.filter(code=code).values_list("pk", flat=True).first():
        return room, code
    old = models.OldCode.objects.select_related("room").filter(code=code).first()
    if old is None:
        raise Refused(_("No room has the code %(code)s. Check it and try again.", code=code))
    if old.room is None:
        raise Refused(_("Room %(code)s has expired. Ask the host to start a new one.", code=code))
    members = old.room.devices.filter(key=key).exclude(role=Role.REMOVED)
    if not (members.filter(player__isnull=False) | members.filter(founder=True)).exists():
        raise Refused(_("This room has a new code. Ask the host for it."))
    return old.room.pk, old.room.code
