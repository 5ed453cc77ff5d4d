"""The banners above every screen: announcements, and requests that need the host's answer."""

from collections.abc import Iterable

from rooms.contract.parts import Group, Note, Parts, Tap, confirm
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _
from rooms.screens import groups
from rooms.state import moves
from rooms.state.announcements import Announcement
from rooms.state.members import DeviceState
from rooms.state.presence import Presence
from rooms.state.room import RoomState

TAKE_BACK = Tap(_("Take back the host’s controls"), moves.TakeBack())
_CLAIMS_AT_ONCE = 2


def banners(room: RoomState, device: DeviceState | None, viewer: Viewer) -> Parts:
    parts = _notes(room, (each for each in room.announcements if _is_for(each, room, device)))
    if viewer.is_host:
        claims = [(d.id, d.claim) for d in room.devices.values() if d.claim is not None]
        parts += tuple(_claim(room, *claim) for claim in claims[:_CLAIMS_AT_ONCE])
        parts += groups.requests(room)
    elif device and device.founder and not device.is_host and offers_take_back(room):
        parts += (_offer(TAKE_BACK) if room.hosts_are_gone else TAKE_BACK,)
    elif viewer.seats and room.hosts_are_gone:
        parts += (_offer(Tap(_("Take over as host"), moves.TakeOver())),)
    if room.members.absentees and room.match and (viewer.on_tv or room.in_game(viewer).is_host):
        away = tuple(room.people[seat] for seat in room.seats if room.people[seat].away)
        parts += (Note(_("Offline: %(names)s", names=away)),) if away else ()
    return parts


def requests(room: RoomState) -> Parts:
    """Puts to whoever runs the game a player's wish for a new deal."""
    if room.match is None or not (wish := room.game.wants_redeal(room.match.state)):
        return ()
    question = _("Deal new secrets to everyone?")
    redeal = confirm(_("Deal again"), question, _("Yes, redeal"), moves.Redeal(room.deals, False))
    return (Group((redeal,), heading=wish),)


def offers_take_back(room: RoomState) -> bool:
    """Whether the first host's Take back is a banner. Otherwise it is in their menu."""
    return room.hosts_are_gone or any(each.what == "took_over" for each in room.announcements)


def on_join_page(room: RoomState, device: DeviceState) -> Parts:
    """Tells a device with no seat the answer to its request, or where its seat went."""
    its_own = (a for a in room.announcements if a.to == device.id or a.what == "seat_moved")
    return _notes(room, its_own)


def _is_for(announcement: Announcement, room: RoomState, device: DeviceState | None) -> bool:
    if announcement.what == "name_hidden":
        return device is not None and announcement.to == device.id
    if announcement.what == "group_kept":
        return room.group is not None
    if announcement.what == "left" and room.is_split:  # It is news only to their own table.
        return announcement.seat in room.in_match
    return announcement.to is None


def _notes(room: RoomState, announcements: Iterable[Announcement]) -> Parts:
    return tuple(Note(_sentence(room, each), "warning") for each in announcements)


def _offer(tap: Tap) -> Group:
    return Group((tap,), heading=_("The host has been offline for a minute."))


def _claim(room: RoomState, device: int, seat: Seat) -> Group:
    person = room.people[seat]
    heading = _("Another phone says it’s %(name)s.", name=person)
    if room.device_of(seat).presence is Presence.HERE:
        heading = _("Another phone says it’s %(name)s, who is still online.", name=person)
    yes = Tap(_("Move the seat"), moves.SettleClaim(device, seat, approve=True))
    no = Tap(_("Refuse"), moves.SettleClaim(device, seat, approve=False))
    return Group((yes, no), heading=heading)


def _sentence(room: RoomState, announcement: Announcement) -> Text:
    if announcement.what == "group_kept":
        return _(
            "This group is kept for next time, as %(name)s.",
            name=room.group.name if room.group else "",
        )
    if announcement.what == "place_refused":
        return _("The host didn’t give this phone that place.")
    if announcement.seat is None:
        return _("The first host has the controls again.")
    name = room.people[announcement.seat]
    return {
        "seat_moved": _("%(name)s’s seat has moved to another phone.", name=name),
        "controls_shared": _("%(name)s now has the host’s controls too.", name=name),
        "handed_over": _("%(name)s is the host now.", name=name),
        "took_over": _("%(name)s has taken over as host.", name=name),
        "left": _("%(name)s has left the game.", name=name),
        "name_hidden": _("The host has changed your name to %(name)s.", name=name),
        "claim_refused": _("The host didn’t move %(name)s’s seat to this phone.", name=name),
    }[announcement.what]
