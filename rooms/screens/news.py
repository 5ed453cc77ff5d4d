"""The strip above every screen: what all must be told, and requests that need an answer."""

from collections.abc import Iterable

from rooms import moves
from rooms.contract.parts import Group, Note, Parts, Tap
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _
from rooms.party import Announcement, Party
from rooms.presence import Presence
from rooms.roll import Device

TAKE_BACK = Tap(_("Take back the host’s controls"), moves.TakeBack())
_CLAIMS_AT_ONCE = 2


def banners(party: Party, device: Device | None, viewer: Viewer) -> Parts:
    parts = _notes(party, (each for each in party.announcements if each.to is None))
    if viewer.is_host:
        claims = [(d.id, d.claim) for d in party.devices.values() if d.claim is not None]
        parts += tuple(_claim(party, *claim) for claim in claims[:_CLAIMS_AT_ONCE])
    elif device and device.founder and not device.is_host and offers_take_back(party):
        parts += (_offer(TAKE_BACK) if party.hosts_are_gone else TAKE_BACK,)
    elif viewer.seats and party.hosts_are_gone:
        parts += (_offer(Tap(_("Take over as host"), moves.TakeOver())),)
    if party.roll.absentees and party.match and (viewer.on_tv or viewer.is_host):
        away = tuple(party.people[seat] for seat in party.players if party.people[seat].away)
        parts += (Note(_("Offline: %(names)s", names=away)),) if away else ()
    return parts


def offers_take_back(party: Party) -> bool:
    """At other times it is in the first host's menu."""
    return party.hosts_are_gone or any(each.what == "took_over" for each in party.announcements)


def at_the_door(party: Party, device: Device) -> Parts:
    """For a device that has been in the room: the answer to its claim, or where its seat went."""
    its_own = (a for a in party.announcements if a.to == device.id or a.what == "seat_moved")
    return _notes(party, its_own)


def _notes(party: Party, announcements: Iterable[Announcement]) -> Parts:
    return tuple(Note(_sentence(party, each), "warning") for each in announcements)


def _offer(tap: Tap) -> Group:
    return Group((tap,), heading=_("The host has been offline for a minute."))


def _claim(party: Party, device: int, seat: Seat) -> Group:
    person = party.people[seat]
    heading = _("Another phone says it’s %(name)s.", name=person)
    if party.device_of(seat).presence is Presence.HERE:
        heading = _("Another phone says it’s %(name)s, who is still online.", name=person)
    yes = Tap(_("Move the seat"), moves.SettleClaim(device, seat, approve=True))
    no = Tap(_("Refuse"), moves.SettleClaim(device, seat, approve=False))
    return Group((yes, no), heading=heading)


def _sentence(party: Party, announcement: Announcement) -> Text:
    if announcement.seat is None:
        return _("The first host has the controls again.")
    name = party.people[announcement.seat]
    return {
        "seat_moved": _("%(name)s’s seat has moved to another phone.", name=name),
        "controls_shared": _("%(name)s now has the host’s controls too.", name=name),
        "handed_over": _("%(name)s is the host now.", name=name),
        "took_over": _("%(name)s has taken over as host.", name=name),
        "left": _("%(name)s has left the game.", name=name),
        "claim_refused": _("The host didn’t move %(name)s’s seat to this phone.", name=name),
    }[announcement.what]
