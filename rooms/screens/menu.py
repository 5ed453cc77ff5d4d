"""Builds the menu from the choices that apply to this viewer now."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rooms.contract.moves import Move
from rooms.contract.parts import (
    Checks,
    Group,
    Input,
    Label,
    Link,
    Note,
    Parts,
    Select,
    Sheet,
    Tap,
    TextBox,
    confirm,
)
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _
from rooms.screens import audience, banners, groups, scores, switches, tables
from rooms.screens.parts import Invitation, InvitationLink, Rules
from rooms.state import moves
from rooms.state.members import DeviceState, Role
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

NAME = TextBox("name", _("Name"))
_HOW_TO_SKIP = Note(_("To skip a moment, click the scenery or press Escape."))


def menu(room: RoomState, visitor: Visitor, viewer: Viewer) -> Parts:
    device = room.devices.get(visitor.key)
    sections: list[tuple[Text, Parts]] = []
    if device and viewer.is_host:
        sections += [(_("Players"), _players(room, device)), (_("Room"), _room(room, device))]
        sections.append((_("Pace"), _pace(room, viewer)))
    if device and not room.ended:  # The finale offers it itself.
        sections.append((_("Group"), groups.offer(room, visitor, viewer)))
    sections.append((_("This device"), _mine(room, device, viewer)))
    return tuple(Group(parts, "list", heading) for heading, parts in sections if parts)


def for_the_game(room: RoomState, viewer: Viewer) -> Parts:
    """Returns the choices for the game under way or the next one, for a host or a table's host."""
    sections: list[tuple[Text, Parts]] = []
    if room.match and room.under_way:
        sections.append((_("Game"), _starting_over(room.deals, room.at_table is None)))
    if viewer.is_host and room.at_table is not None:
        sections.append((_("All tables"), tables.controls(room.whole)))
    elif viewer.is_host and not room.under_way:
        sections.append((_("Next game"), _next_game(room)))
    if viewer.is_host and (room.match or room.matches):
        sections.append((_("Audience"), audience.invite(room)))
    return tuple(Group(parts, "list", heading) for heading, parts in sections if parts)


@lru_cache(maxsize=256)
def _starting_over(deal: int, may_end: bool) -> Parts:
    again, stop = _("Start this game again, with new secrets?"), _("End this game with no winner?")
    redeal = confirm(_("Redeal"), again, _("Redeal"), moves.Redeal(deal))
    ending = confirm(_("End this game"), stop, _("End it"), moves.ToLobby(deal))
    return (redeal, ending) if may_end else (redeal,)


def _next_game(room: RoomState) -> Parts:
    is_on_screen = tables.are_in_the_lobby(room) and not room.match
    parts = () if is_on_screen or room.practice else tables.rearranging(room)
    if not room.players:
        return parts
    places = tuple((place, str(place)) for place in range(1, len(room.players) + 1))
    inputs = _who(room, room.players), Select("place", _("Seat"), places)
    return *parts, _form(_("Change the seat order"), _("Move"), moves.Reseat(), *inputs)


def reference(room: RoomState, visitor: Visitor, *, has_entered: bool) -> Parts:
    """Returns the rules and the invitation, which are large but hold no form, so are sent once."""
    rules = Rules(room.game.box.title, room.game.box.rules_template, room.game.box.scoring)
    if room.code_hidden or not has_entered:
        return (rules,)
    invitation = Invitation(visitor.origin, room.code)
    title = room.members.no_seat_left or _("Scan to join")
    if room.locked:
        title = _("The room is locked. The host must unlock it first.")
    return rules, Sheet(_("Invite someone"), title, (invitation, InvitationLink(invitation.url)))


def ways_out(room: RoomState, viewer: Viewer) -> Parts:
    links: Parts = (Link(_("Parlour’s home page"), "/"),)
    if viewer.is_host:
        links = (Link(_("Open the room page"), f"/{room.code}/tv"), *links)
    return (Group(links, "list"),)


def _players(room: RoomState, host: DeviceState) -> Parts:
    everyone = _choices(room, room.players)
    here = [seat for seat in room.players if not room.people[seat].away]
    others = [seat for seat in here if room.players[seat].device_id != host.id]
    phones = ((moves.THIS_DEVICE, _("This device")), *_choices(room, others))
    if not room.seats_on(host):  # A host's device with no seat is probably the TV.
        phones = (*phones[1:], phones[0])
    phone = Select("beside", _("Whose phone will they share?"), phones)
    parts: Parts = (
        _form(_("Add a player without a phone"), _("Add"), moves.AddSeat(), NAME, phone),
    )
    if not everyone:
        return parts + _removals(room)
    who = _who(room, room.players)
    out = tuple(seat for seat, player in room.players.items() if player.sitting_out)
    sitting_out = _("Who sits out? They leave any game under way.")
    parts += (
        _form(
            _("Rename a player"), _("Rename"), moves.Rename(), who, TextBox("name", _("New name"))
        ),
        _hide_a_name(room),
        _form(
            _("Sitting out"), _("Save"), moves.SitOut(out), Checks("seats", sitting_out, everyone)
        ),
    )
    if away := [seat for seat in room.players if seat not in here]:
        move = moves.MoveSeat()
        parts += (_form(_("Move an offline seat"), _("Move"), move, _who(room, away), phone),)
    return parts + _removals(room)


def _hide_a_name(room: RoomState) -> Sheet:
    seats = dict.fromkeys([*room.players, *scores.totals(room)])
    taps = tuple(Tap(room.people[seat], moves.HideName(seat)) for seat in seats)
    question = _("Whose name? It becomes their colour and animal.")
    return Sheet(_("Hide a name"), question, (Group(taps, "grid"),))


def _removals(room: RoomState) -> Parts:
    """Returns the forms that remove a player or a leaver's name, and that undo a removal."""
    if room.practice:
        return ()
    scored = [seat for seat in scores.totals(room) if seat not in room.players]
    parts: Parts = ()
    if removable := [*room.players, *scored]:
        # Translators: Take a removed player's name off the scores.
        choices = ((0, _("Take it off")), (1, _("Leave it: they only went home")))
        name = Select("keep_name", _("Their name in the scores and recaps"), choices)
        who = _who(room, removable)
        # Translators: One player.
        remove = _("Remove them")
        parts += (_form(_("Remove a player"), remove, moves.Remove(), who, name),)
    if shut_out := [device for device in room.devices.values() if device.role == Role.REMOVED]:
        taps = tuple(Tap(_shut_out(room, d), moves.LetBack(d.id)) for d in reversed(shut_out))
        parts += (Sheet(_("Let someone back in"), _("Whose phone?"), (Group(taps, "list"),)),)
    return parts


def _shut_out(room: RoomState, device: DeviceState) -> Label:
    player = room.members.last_player_on(device.id)
    return room.people[player.seat] if player else _("A phone that asked for a seat")


def _room(room: RoomState, host: DeviceState) -> Parts:
    locked, hidden = room.locked, room.code_hidden
    question = _("Change the code? Players follow by themselves; a view-only TV needs the new one.")
    parts: Parts = (
        *(() if room.practice else switches.sheet(room.switches)),
        Tap(_("Unlock the room") if locked else _("Lock the room"), moves.Lock(not locked)),
        Tap(_("Show the code") if hidden else _("Hide the code"), moves.HideCode(not hidden)),
        confirm(_("Change the code"), question, _("Yes, change it"), moves.NewCode()),
    )
    if others := [seat for seat, player in room.players.items() if player.device_id != host.id]:
        who = _who(room, others)
        if host.role == Role.HOST:
            share = _("Give a player the controls too")
            parts += (_form(share, _("Give"), moves.ShareControls(), who),)
        parts += (_form(_("Hand over as host"), _("Hand over"), moves.HandOver(), who),)
    if any(device.role == Role.COHOST for device in room.devices.values()):
        parts += (Tap(_("Stop sharing the controls"), moves.ShareControls()),)
    return parts


def _pace(room: RoomState, viewer: Viewer) -> Parts:
    label = _("Use the usual pace") if room.brisk else _("Use a brisk pace")
    tap = Tap(label, moves.SetPace(not room.brisk))
    return (tap, _HOW_TO_SKIP) if viewer.on_tv else (tap,)


def _mine(room: RoomState, device: DeviceState | None, viewer: Viewer) -> Parts:
    parts: Parts = ()
    if device and device.founder and not device.is_host and not banners.offers_take_back(room):
        parts += (banners.TAKE_BACK,)
    # A page framed at the practice table offers nothing that would turn it into another page.
    if viewer.on_tv and room.practice:
        return parts
    if viewer.on_tv:
        return (*parts, Link(_("Play on this device"), f"/{room.code}"))
    if not viewer.is_host and not room.practice:
        parts += (_form(_("Add a player on this phone"), _("Add"), moves.AddSeat(), NAME),)
    if viewer.me is not None:
        me = room.people[viewer.me]
        parts += (_form(_("Change my name"), _("Save"), moves.Rename(me.seat, me.name), NAME),)
    elif viewer.seats and not viewer.is_host:
        who = _who(room, sorted(viewer.seats))
        parts += (_form(_("Change a name"), _("Save"), moves.Rename(), who, NAME),)
    parts += leave(room, viewer, _("Leave"), _("Yes, leave"))
    if room.practice:
        return parts
    return (*parts, Link(_("Open the room page"), f"/{room.code}/tv"))


def leave(room: RoomState, viewer: Viewer, label: Text, yes: Text) -> Parts:
    if room.practice:
        return ()
    if viewer.me is not None:
        return (_leave_myself(label, yes),)
    who = _who(room, sorted(viewer.seats))
    return (_form(label, yes, moves.Leave(), who),) if viewer.seats else ()


@cache
def _leave_myself(label: Text, yes: Text) -> Sheet:
    return confirm(
        label,
        _("Leave the room? Join under the same name to keep your points."),
        yes,
        moves.Leave(),
    )


@lru_cache(maxsize=256)
def _form(title: Text, button: Text, move: Move, *inputs: Input) -> Sheet:
    """Returns a sheet with one form. It is cached so that phones share those they all have."""
    return Sheet(title, title, (Tap(button, move, "main", inputs),))


def _choices(room: RoomState, seats: Iterable[Seat]) -> tuple[tuple[Seat, Label], ...]:
    return tuple((seat, room.people[seat]) for seat in seats)


def _who(room: RoomState, seats: Iterable[Seat]) -> Select:
    return Select("seat", _("Player"), ((None, _("Choose…")), *_choices(room, seats)))
