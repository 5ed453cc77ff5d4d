"""The screen of a phone that has no seat yet."""

from dataclasses import replace

from rooms.contract.moves import Refused
from rooms.contract.parts import Group, Link, Parts, Prompt, Screen, Sheet, Tap, TextBox
from rooms.contract.table import Seat
from rooms.contract.words import Text, _
from rooms.screens import audience, banners, boxes, groups
from rooms.screens.parts import Notice, Portrait
from rooms.state import moves
from rooms.state.group import MembersName
from rooms.state.match import DeckUsedUp
from rooms.state.members import DeviceState
from rooms.state.names import NameTaken
from rooms.state.presence import Presence
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor


def screen(room: RoomState, visitor: Visitor) -> Screen:
    device = room.devices.get(visitor.key)
    if device and device.claim is not None:
        person = room.people[device.claim]
        prompt = Prompt(_("Asking the host"), _who_can_approve(room, device.claim))
        portrait = Portrait(person, in_frame=True)
        return Screen(prompt, (portrait,), (Tap(_("Never mind"), moves.Claim()),))

    join = Tap(_("Join"), moves.Join(), "main", (TextBox("name", _("Your name")),))
    seats = tuple(Tap(room.people[seat], moves.Claim(seat)) for seat in room.players)
    back = Sheet(_("I was already playing"), _("Which one is you?"), (Group(seats, "grid"),))
    answers = banners.on_join_page(room, device) if device else ()
    board = (*answers, boxes.chosen(room), join)
    taps: Parts = (back,) if seats else ()
    if audience.is_offered(room):
        board = (*answers, boxes.chosen(room), replace(join, look="quiet"))
        taps += (Link(_("Watch, and play along"), f"/{room.code}/watch", look="main"),)
    return groups.on_join_page(room, visitor, Screen(_welcome(room, device), board, taps))


def _welcome(room: RoomState, device: DeviceState | None) -> Prompt:
    if reason := room.members.no_seat_left:
        return Prompt(_("No seat is free"), reason)
    if room.locked and not (device and (device.is_host or device.invited)):
        return Prompt(_("This room is locked"), _("Ask the host to unlock it, then join."))
    return Prompt(_("Come on in"), room.game.box.blurb)


def _who_can_approve(room: RoomState, seat: Seat) -> Text:
    online = [d for d in room.devices.values() if d.is_host and d.presence is Presence.HERE]
    if not online:
        return _(
            "The host’s device is offline. After a minute, any player can tap Take over as host, "
            "and then move %(name)s’s seat here.",
            name=room.people[seat],
        )
    if online == [room.device_of(seat)]:
        return _(
            "%(name)s is the host, so tap Move the seat on the old phone. If it’s dead, any player "
            "can take over as host after a minute, and let you in.",
            name=room.people[seat],
        )
    # Translators: “They” is the host.
    return _("They’ll move %(name)s’s seat here.", name=room.people[seat])


def claim_after(refusal: Refused | None) -> moves.Claim | moves.AskForPlace | None:
    """Returns the move that asks the host for a name that was refused as someone else's."""
    if isinstance(refusal, NameTaken):
        return moves.Claim(refusal.seat)
    return moves.AskForPlace(refusal.member) if isinstance(refusal, MembersName) else None


def notice(refusal: Refused | None, move: object) -> Parts:
    """Says why a tap was refused, and offers to ask for a taken name's seat or to repeat a deck."""
    if refusal is None:
        return ()
    if isinstance(move, moves.Join | moves.TakeMyPlace) and (claim := claim_after(refusal)):
        return Notice(refusal.reason), Tap(_("That’s me"), claim)
    if isinstance(refusal, DeckUsedUp) and isinstance(move, moves.Deals):
        return Notice(refusal.reason), Tap(refusal.repeat_label, replace(move, repeat=True))
    return (Notice(refusal.reason),)
