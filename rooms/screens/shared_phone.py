"""Wraps a game's screen on a phone that holds several seats, with a cover between players."""

from rooms.contract.parts import Group, Parts, Prompt, Screen, Sheet, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import Text, _
from rooms.screens.parts import Portrait
from rooms.state import moves
from rooms.state.match import MatchState
from rooms.state.room import RoomState


def on_shared_phone(room: RoomState, match: MatchState, shown: Screen, viewer: Viewer) -> Screen:
    due = [seat for seat in room.game.waiting_for(match.state) if seat in viewer.seats]
    if viewer.me is not None:
        return shown._replace(taps=(Tap(_("Put the phone down"), moves.PassPhone()), *shown.taps))
    if not due:
        return shown._replace(taps=_pick_up(room, viewer, _("Look at my secret")) + shown.taps)
    person = room.people[due[0]]
    prompt = Prompt(
        _("Pass the phone to %(name)s", name=person),
        _("Everyone else, look away."),
        eyebrow=shown.prompt.title,
        why=shown.prompt.why,
        my_turn=True,
        line="pass-phone",
        music=shown.prompt.music,
    )
    taps = (
        *_pick_up(room, viewer, _("Someone else")),
        Tap(_("I’m %(name)s", name=person), moves.TakePhone(person.seat), "main"),
    )
    return Screen(prompt, (Portrait(person),), taps, shown.tools, shown.moment)


def _pick_up(room: RoomState, viewer: Viewer, label: Text) -> Parts:
    seats = [seat for seat in room.players if seat in viewer.seats & room.in_match]
    taps = tuple(Tap(room.people[seat], moves.TakePhone(seat)) for seat in seats)
    return (Sheet(label, _("Who has the phone?"), (Group(taps, "grid"),)),) if taps else ()
