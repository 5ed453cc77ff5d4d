"""What a room shows of its group: the offer to keep one, its people's way back in, and its page."""

from rooms.contract.parts import (
    Check,
    Group,
    Link,
    Note,
    Parts,
    Prompt,
    Screen,
    Sheet,
    Tap,
    TextBox,
)
from rooms.contract.table import Viewer
from rooms.contract.words import _, ngettext
from rooms.screens.parts import Portrait
from rooms.state import moves
from rooms.state.group import at_limits
from rooms.state.members import DeviceState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

_KEEP = Sheet(
    _("Keep this group"),
    _("Keep this group for next time"),
    (
        Note(_("Parlour remembers everyone, the set-up and the scores, and repeats no word.")),
        Tap(
            _("Keep it"),
            moves.KeepGroup(),
            "main",
            (
                TextBox("name", _("The group’s name")),
                Check(
                    "names_only",
                    _("Keep no results"),
                    _("For a class: names and decks, but no scores or recaps."),
                ),
            ),
        ),
    ),
)


def offer(room: RoomState, visitor: Visitor, viewer: Viewer) -> Parts:
    """Returns the link to the group's page or, for a host with no group, the way to keep one."""
    if room.group and room.group.lets_in(visitor.key):
        return (Link(_("The group’s page"), f"/groups/{room.group.slug}"),)
    return (_KEEP,) if room.may_be_kept and viewer.is_host else ()


def limits(room: RoomState) -> Parts:
    full = at_limits(len(room.group.people), room.group.games) if room.group else ()
    return tuple(Note(each, "warning") for each in full)


def on_join_page(room: RoomState, visitor: Visitor, usual: Screen) -> Screen:
    """Puts the ways back in for the group's people ahead of the form for a newcomer."""
    if room.group is None or room.members.no_seat_left:
        return usual
    device, absent = room.devices.get(visitor.key), room.absent_members
    if device and (asked_for := absent.get(device.claimed_member or 0)):
        # Translators: “They” is the host.
        hint = _("They’ll give you %(name)s’s place.", name=asked_for)
        never_mind = Tap(_("Never mind"), moves.AskForPlace())
        board = (Portrait(asked_for, in_frame=True),)
        return Screen(Prompt(_("Asking the host"), hint), board, (never_mind,))
    if room.locked or not absent:
        return usual
    *before, join = usual.board
    by_name = sorted(absent.items(), key=lambda each: each[1].name.casefold())
    names = Group(tuple(Tap(person, moves.AskForPlace(id)) for id, person in by_name), "grid")
    eyebrow = _("%(name)s", name=room.group.name)
    if me := absent.get(room.group.phones.get(visitor.key, 0)):
        someone_else = Sheet(_("I’m someone else"), _("Who are you?"), (names, join))
        take = Tap(_("Join as %(name)s", name=me), moves.TakeMyPlace(), "main")
        prompt = Prompt(_("Welcome back!"), None, eyebrow)
        return Screen(prompt, (Portrait(me, in_frame=True),), (someone_else, take))
    answers = (part for part in before if isinstance(part, Note))
    new = Sheet(_("I’m new"), _("Come on in"), (join,), "main")
    prompt = Prompt(_("Which one is you?"), _("Tap your name, and the host lets you in."), eyebrow)
    return Screen(prompt, (*answers, names), (*usual.taps, new))


def requests(room: RoomState) -> Parts:
    """Puts to the host who is asking for their place on a new phone."""
    asking = [d for d in room.devices.values() if d.claimed_member in room.absent_members]
    if not asking:
        return ()
    if len(asking) == 1:
        return (_request(room, asking[0]),)
    heading = ngettext(
        "%(count)s person is back on a new phone: %(names)s.",
        "%(count)s people are back on new phones: %(names)s.",
        len(asking),
        names=tuple(room.absent_members[device.claimed_member or 0] for device in asking),
    )
    each = tuple(_request(room, device) for device in asking)
    one_by_one = Sheet(_("One by one"), _("Who is back?"), each)
    everyone = Tap(_("Let them all in"), _settle(asking, approve=True))
    return (Group((everyone, one_by_one), heading=heading),)


def _request(room: RoomState, device: DeviceState) -> Group:
    person = room.absent_members[device.claimed_member or 0]
    # Translators: One player.
    yes = Tap(_("Let them in"), _settle([device], approve=True))
    no = Tap(_("Refuse"), _settle([device], approve=False))
    return Group((yes, no), heading=_("A new phone says it’s %(name)s.", name=person))


def _settle(devices: list[DeviceState], *, approve: bool) -> moves.SettlePlaces:
    members = tuple(device.claimed_member or 0 for device in devices)
    return moves.SettlePlaces(approve, tuple(device.id for device in devices), members)
