"""A phone with several seats: a cover between players, and a way to pick it up and put it down."""

from rooms import moves
from rooms.contract.parts import Group, Parts, Prompt, Screen, Sheet, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import Text, _
from rooms.party import Match, Party
from rooms.screens.parts import Portrait


def on_shared_phone(party: Party, match: Match, shown: Screen, viewer: Viewer) -> Screen:
    due = [seat for seat in party.game.waiting_for(match.state) if seat in viewer.seats]
    if viewer.me is not None:
        return shown._replace(taps=(Tap(_("Put the phone down"), moves.PassPhone()), *shown.taps))
    if not due:
        return shown._replace(taps=_pick_up(party, viewer, _("Look at my secret")) + shown.taps)
    person = party.people[due[0]]
    prompt = Prompt(
        _("Pass the phone to %(name)s", name=person),
        _("Everyone else, look away."),
        eyebrow=shown.prompt.title,
        why=shown.prompt.why,
        my_turn=True,
    )
    taps = (
        *_pick_up(party, viewer, _("Someone else")),
        Tap(_("I’m %(name)s", name=person), moves.TakePhone(person.seat), "main"),
    )
    return Screen(prompt, (Portrait(person),), taps, shown.tools, shown.moment)


def _pick_up(party: Party, viewer: Viewer, label: Text) -> Parts:
    seats = [seat for seat in party.players if seat in viewer.seats & party.in_match]
    taps = tuple(Tap(party.people[seat], moves.TakePhone(seat)) for seat in seats)
    return (Sheet(label, _("Who has the phone?"), (Group(taps, "grid"),)),) if taps else ()
