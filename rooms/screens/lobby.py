"""Between games: who is here, what is next, and the lesson before a first deal."""

from rooms import moves
from rooms.contract.game import Briefing
from rooms.contract.parts import (
    Badge,
    Emblem,
    Group,
    Look,
    Note,
    Parts,
    Prompt,
    Screen,
    Sheet,
    Tap,
    TextBox,
)
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _, ngettext
from rooms.party import Party
from rooms.roll import MOST_PLAYERS
from rooms.screens import scores
from rooms.screens.parts import Invitation, Lesson, Roster
from rooms.shelf import GAMES
from rooms.visitors import Visitor


def screen(party: Party, visitor: Visitor, viewer: Viewer) -> Screen:
    box, count = party.game.box, len(party.players)
    eyebrow = _(
        "%(game)s · %(fewest)s to %(most)s players",
        game=box.title,
        fewest=box.fewest,
        most=box.most,
    )
    here = _("%(count)s in the room", count=count) if count else _("Grab your phone")
    device = party.devices.get(visitor.key)
    board: Parts
    if viewer.on_tv:
        prompt = Prompt(here, _("Scan the code to join. No app, no account."), eyebrow)
        door = Invitation(visitor.origin, party.code)
        if party.code_hidden:
            prompt = Prompt(here, _("The code is hidden. Ask the host."), eyebrow)
        board = (Emblem("🙈") if party.code_hidden else door, _roster(party, has_room=True))
    elif device and device.passed_round and viewer.is_host:
        players = ngettext("%(count)s player", "%(count)s players", count)
        title = players if count else _("Who’s playing?")
        prompt = Prompt(title, _("Add everyone in the order you’re sitting."), eyebrow)
        add = Tap(_("Add"), moves.AddSeat(), inputs=(TextBox("name", _("Name")),))
        board = (Group(tuple(_editor(party, seat) for seat in party.players), "grid"), add)
    else:
        hint = (
            _("Deal when everyone is in.")
            if viewer.is_host
            else _("The host deals when everyone is in.")
        )
        prompt = Prompt(_("You’re in!"), hint, eyebrow)
        board = (_roster(party, has_room=False),)
    return Screen(prompt, board + _status(party, viewer), _taps(party, viewer))


def lesson(party: Party, viewer: Viewer) -> Screen:
    box = party.game.box
    prompt = Prompt(_("How to play %(game)s", game=box.title), cue="deal")
    taps = (
        Tap(_("Back"), moves.ToLobby(party.deals)),
        Tap(_("Let’s play"), moves.Deal(), "main"),
    )
    return Screen(prompt, (Lesson(box.lesson),), taps if viewer.is_host else ())


def switch_game(party: Party) -> Parts:
    return tuple(
        Tap(_("Switch to %(game)s", game=game.box.title), moves.SwitchGame(key))
        for key, game in GAMES.items()
        if game is not party.game
    )


def _status(party: Party, viewer: Viewer) -> Parts:
    if party.setup is None:
        return ()
    if problem := _obstacle(party, party.setup):
        too_few = len(party.table.seats) < party.game.box.fewest
        return (Note(problem, "soft" if too_few else "warning"),)
    return () if viewer.is_host else (Note(party.setup.summary),)


def _taps(party: Party, viewer: Viewer) -> Parts:
    if not viewer.is_host or party.setup is None:
        return scores.sheet(party)
    look: Look = "quiet" if _obstacle(party, party.setup) else "main"
    deal = Tap(party.game.box.deal_label, moves.Deal(), look)
    return Group((*party.setup.forms, *switch_game(party), *scores.sheet(party))), deal


def _obstacle(party: Party, setup: Briefing) -> Text | None:
    return party.game.box.misfit(party.table) or setup.problem


def _roster(party: Party, *, has_room: bool) -> Roster:
    totals = scores.totals(party)

    def badge(seat: Seat) -> Badge:
        if party.players[seat].sitting_out:
            return Badge(party.people[seat], _("Sitting out"), "dim")
        points: Text | str = ""
        if seat in totals:
            points = ngettext("%(count)s point", "%(count)s points", totals[seat])
        return Badge(party.people[seat], points)

    has_room = has_room and not party.locked and len(party.players) < MOST_PLAYERS
    return Roster(tuple(map(badge, party.players)), has_room)


def _editor(party: Party, seat: Seat) -> Sheet:
    person, place = party.people[seat], list(party.players).index(seat) + 1
    parts: Parts = (
        Tap(_("Save"), moves.Rename(seat, person.name), "main", (TextBox("name", _("Name")),)),
    )
    if place > 1:
        parts += (Tap(_("Move one seat earlier"), moves.Reseat(seat, place - 1)),)
    parts += (Tap(_("Remove"), moves.Remove(seat)),)
    return Sheet(person, _("Edit %(name)s", name=person), parts)
