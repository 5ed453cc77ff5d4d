"""The screens between games: the lobby, and the lesson before a first game."""

from rooms.contract.parts import (
    Badge,
    Group,
    Note,
    Part,
    Parts,
    Prompt,
    Screen,
    Sheet,
    Tap,
    TextBox,
)
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _, ngettext
from rooms.screens import audience, boxes, finale, groups, looks, scores, sitting_out, tables
from rooms.screens.parts import Invitation, InvitationLink, Lesson, Roster, SealedInvitation, Seats
from rooms.state import moves
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor


def screen(room: RoomState, visitor: Visitor, viewer: Viewer) -> Screen:
    box, count = room.game.box, len(room.players)
    eyebrow = ngettext(
        "%(game)s · %(fewest)s to %(count)s player",
        "%(game)s · %(fewest)s to %(count)s players",
        box.most,
        game=box.title,
        fewest=box.fewest,
    )
    if room.group:
        eyebrow = _("%(group)s · %(game)s", group=room.group.name, game=eyebrow)
    here = _("%(count)s in the room", count=count) if count else _("Grab your phone")
    device = room.devices.get(visitor.key)
    shelf = boxes.shelf(room, viewer)
    status = (*_status(room, viewer), *(room.setup.notes if room.setup else ()))
    status += groups.limits(room) if viewer.is_host else ()
    board: Parts
    if viewer.on_tv:
        invitation = Invitation(visitor.origin, room.code)
        prompt = Prompt(here, _how_to_join(room, invitation), eyebrow, line=_line(room))
        why = _("Ask the host for the code.") if room.code else _("You’re in the audience.")
        card = SealedInvitation(why) if room.code_hidden else invitation
        board = (card, _everyone(room, viewer), *status, shelf)
    elif device and device.passed_round and viewer.is_host:
        players = ngettext("%(count)s player", "%(count)s players", count)
        title = players if count else _("Who’s playing?")
        prompt = Prompt(title, _("Add everyone in the order you’re sitting."), eyebrow)
        add = Tap(_("Add"), moves.AddSeat(), inputs=(TextBox("name", _("Name")),))
        seats = Seats(tuple(_editor(room, seat) for seat in room.players))
        board = (add, seats, *_asked_of(room, viewer), *status, shelf)
    else:
        hint = (
            _("Deal when everyone is in.")
            if viewer.is_host
            else _("The host deals when everyone is in.")
        )
        prompt = Prompt(_("You’re in!"), hint, eyebrow)
        if table := tables.own_table(room, viewer):
            prompt = tables.welcome(room, viewer, table, eyebrow)
        if all(room.players[seat].sitting_out for seat in viewer.seats):
            prompt = Prompt(_("Taking a break"), _("You won’t be in the next game."), eyebrow)
        board = (*_asked_of(room, viewer), shelf, *status, _everyone(room, viewer))
        if room.switches.apart and (viewer.is_host or not room.code_hidden):
            board = (InvitationLink(Invitation(visitor.origin, room.code).url), *board)
    board = sitting_out.way_back_in(room, viewer) + board
    return Screen(prompt, board, _taps(room, visitor, viewer))


def lesson(room: RoomState, viewer: Viewer) -> Screen:
    box = room.game.box
    prompt = Prompt(_("How to play %(game)s", game=box.title))
    taps = (
        Tap(_("Back"), moves.ToLobby(room.deals)),
        # The lobby has already asked about a deck that the group used up on earlier evenings.
        Tap(_("Let’s play"), moves.Deal(repeat=True if room.used_up else None), "main"),
    )
    board = (Lesson(room.game.lesson(room.options)),)
    return Screen(prompt, board, taps if viewer.is_host else (), moment=boxes.opening(room))


def _asked_of(room: RoomState, viewer: Viewer) -> Parts:
    """Returns what the game asks of a player in the lobby. A shared phone gets nothing private."""
    if room.setup is None or not viewer.seats:
        return ()
    private = () if viewer.shared else room.setup.private.get(viewer.me or 0, ())
    return room.setup.asking + private


def _line(room: RoomState) -> str:
    """Returns the narrator's line: a welcome, or the scores until the players or game change."""
    if not room.players:
        return "welcome"
    is_same_game = bool(room.results) and room.results[-1].game == room.game.key
    return "scores" if is_same_game and scores.totals(room).keys() == room.players.keys() else ""


def _how_to_join(room: RoomState, invitation: Invitation) -> Text:
    if not room.code:  # Watchers are not shown it.
        return _("The game starts when everyone is in.")
    if room.locked:
        return _("The room is locked. The host can unlock it in the menu.")
    if reason := room.members.no_seat_left:
        return reason
    if room.code_hidden:
        return _("The code is hidden. Ask the host.")
    if invitation.is_out_of_reach:
        return _("Only windows on this computer can join.")
    if room.switches.apart:
        return _("Send your friends the link, or show them this code.")
    if hosts := _seated_hosts(room):
        return _(
            "Scan the code to join. %(name)s deals from their phone.", name=room.people[hosts[0]]
        )
    return _("Scan the code to join. No app, no account.")


def _status(room: RoomState, viewer: Viewer) -> Parts:
    if room.setup is None:
        return ()
    if problem := room.problem_with(room.setup):
        too_few = len(room.table.seats) < room.game.box.fewest
        return (Note(problem, "soft" if too_few else "warning"),)
    if room.used_up:
        asking = _("What next?") if viewer.is_host else _("The host chooses what comes next.")
        text = _("%(used_up)s %(asking)s", used_up=room.used_up.text, asking=asking)
        return (Note(text, "warning"),)
    lasts: Parts = ()
    if minutes := room.setup.minutes:
        about = ngettext(
            "A game takes about %(count)s minute.", "A game takes about %(count)s minutes.", minutes
        )
        lasts = (Note(about),)
    return lasts if viewer.is_host else (Note(room.setup.summary), *lasts)


def _taps(room: RoomState, visitor: Visitor, viewer: Viewer) -> Parts:
    anyones = (*looks.sheet(room, viewer), *scores.sheet(room, visitor))
    if not viewer.is_host or room.setup is None:
        return (Group(anyones),) if anyones else ()
    hosts = (*_offer_controls(room, viewer), *room.setup.forms, *audience.invite(room))
    if tables.are_in_the_lobby(room):
        hosts += tables.rearranging(room)
    others = Group((*hosts, *anyones, *finale.offer(room)))
    if room.problem_with(room.setup):
        return others, Tap(room.game.box.deal_label, moves.Deal())
    if used_up := room.used_up:
        return others, Tap(used_up.repeat_label, moves.Deal(repeat=True)), *used_up.other_decks
    return others, Tap(room.game.box.deal_label, moves.Deal(), "main")


def _seated_hosts(room: RoomState) -> list[Seat]:
    """Returns the players who have the host's controls on their own phones."""
    phones = {seat: room.device_of(seat) for seat in room.players}
    return [seat for seat, phone in phones.items() if phone.is_host and not phone.is_tv]


def _offer_controls(room: RoomState, viewer: Viewer) -> Parts:
    """Lets a host at the TV give the controls to their own phone, and sit down."""
    seats = [seat for seat in room.players if not room.device_of(seat).is_host]
    if not viewer.on_tv or not seats or _seated_hosts(room):
        return ()
    names = tuple(Tap(room.people[seat], moves.ShareControls(seat)) for seat in seats)
    question = _("Which player are you? That phone gets the controls too.")
    return (Sheet(_("Host from my phone"), question, (Group(names, "grid"),)),)


def _everyone(room: RoomState, viewer: Viewer) -> Part:
    if room.is_split:
        return tables.seating_plan(room, viewer)
    return _roster(room, has_room=viewer.on_tv)


def _roster(room: RoomState, *, has_room: bool) -> Roster:
    def badge(seat: Seat) -> Badge:
        if room.players[seat].sitting_out:
            return Badge(room.people[seat], _("Sitting out"), "dim")
        return scores.badge(room, seat)

    has_room = has_room and not room.locked and not room.members.no_seat_left
    return Roster(tuple(map(badge, room.players)), has_room)


def _editor(room: RoomState, seat: Seat) -> Sheet:
    person, place = room.people[seat], list(room.players).index(seat) + 1
    parts: Parts = (
        Tap(_("Save"), moves.Rename(seat, person.name), "main", (TextBox("name", _("Name")),)),
    )
    if place > 1:
        parts += (Tap(_("Move one seat earlier"), moves.Reseat(seat, place - 1)),)
    parts += (Tap(_("Remove"), moves.Remove(seat, keep_name=True)),)
    return Sheet(person, _("Edit %(name)s", name=person), parts)
