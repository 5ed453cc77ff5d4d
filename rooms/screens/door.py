"""A player's page before they have a seat."""

from rooms import moves
from rooms.contract.moves import Refused
from rooms.contract.parts import Emblem, Group, Parts, Prompt, Screen, Sheet, Tap, TextBox
from rooms.contract.words import _
from rooms.names import NameTaken
from rooms.party import Party
from rooms.roll import Device
from rooms.screens import news
from rooms.screens.parts import Notice, Portrait


def screen(party: Party, device: Device | None) -> Screen:
    if device and device.claim is not None:
        person = party.people[device.claim]
        prompt = Prompt(_("Asking the host"), _("They’ll move %(name)s’s seat here.", name=person))
        return Screen(prompt, (Portrait(person),), (Tap(_("Never mind"), moves.Claim()),))

    hint = _("This room is locked for now.") if party.locked else party.game.box.blurb
    join = Tap(_("Join"), moves.Join(), "main", (TextBox("name", _("Your name")),))
    seats = tuple(Tap(party.people[seat], moves.Claim(seat)) for seat in party.players)
    back = Sheet(_("I was already playing"), _("Which one is you?"), (Group(seats, "grid"),))
    answers = news.at_the_door(party, device) if device else ()
    board = (*answers, Emblem(party.game.box.icon), join)
    return Screen(Prompt(_("Come on in"), hint), board, (back,) if seats else ())


def notice(refusal: Refused | None, move: object) -> Parts:
    if refusal is None:
        return ()
    if isinstance(refusal, NameTaken) and isinstance(move, moves.Join):
        return Notice(refusal.reason), Tap(_("That’s me"), moves.Claim(refusal.seat))
    return (Notice(refusal.reason),)
