"""From what a form names to something that is in the room, or a refusal."""

from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.party import Party
from rooms.roll import Device
from rooms.visitors import Visitor


def seat(party: Party, seat: Seat | None) -> Seat:
    if seat is None:
        raise Refused(_("Choose a player first."))
    if seat not in party.players:
        raise Refused(_("That player isn’t in the room."))
    return seat


def device(party: Party, visitor: Visitor) -> Device:
    if visitor.key not in party.devices:
        raise Refused(_("Join the room first."))
    return party.devices[visitor.key]
