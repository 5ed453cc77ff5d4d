"""Random games, played by tapping whatever the screens offer."""

from rooms import world, writer
from tests.support.party import FamRoom, Guest, UndercoverRoom

RARE = {"leave", "name_waiting", "pause", "pass_phone", "change_mind", "name_reader", "undo_answer"}
RARE |= {"start_endgame", "share_win", "start_anyway", "back_to_clues", "switch_way", "forfeit"}
ROOM_TAPS = {"take_phone", "pass_phone", "pause", "resume", "name_waiting", "leave"}


def seat_everyone(game, rng):
    """Ana is a host who plays, Ben shares his phone with Zoë, and Yusuf arrives late."""
    room = FamRoom(5) if game == "fam" else UndercoverRoom(rng.randint(4, 7))
    room.tv.taps("share_controls", seat=1)
    room.ben.taps("add_seat", name="Zoë")
    options = (
        {"timer": rng.choice(["automatic", "manual"])}
        if game == "fam"
        else {"undercovers": 2, "way": rng.choice(["point", "on_phones"])}
    )
    room.deal(**options)
    if game == "undercover":
        room.join("Yusuf")
    return room, [room.tv, Guest(room.tv.path), room.stranger("A stranger")]


def wander(room, rng, most=400, hurried=False):
    """Yields the party after each move, until the game is over. A hurried FAM ends on the clock."""
    party = room.party
    verbs = {kind.verb() for kind in party.game.moves} | ROOM_TAPS
    for _ in range(most):
        yield party
        if not party.under_way:
            return
        if party.match.state.phase == "reading" and len(party.roll.everyone) == 6:
            room.join("Yusuf")
            party = room.party
        if hurried and party.match.state.phase == "play":
            room.tv.taps("start_endgame")
            room.wait(300)
            party = writer.catch_up(room.id).party
            continue
        offers = [
            (guest, form)
            for guest in (room.tv, *room.guests)
            for form in guest.sees(party).forms
            if form.verb in verbs
        ]
        verb_weights = {form.verb: 0.06 if form.verb in RARE else 1 for _, form in offers}
        verb_weights["take_phone"] = 0.4
        verb_weights[None] = 0.6 if party.deadline else 0
        verb = rng.choices(list(verb_weights), list(verb_weights.values()))[0]
        if verb is None:
            room.wait(rng.choice([party.deadline - world.now(), 300]))
            party = writer.catch_up(room.id).party
        elif offered := [offer for offer in offers if offer[1].verb == verb]:
            guest, form = rng.choice(offered)
            party = writer.tap(room.id, guest.visitor, _filled(form, rng), party).party
    raise AssertionError("The game did not end.")


def _filled(form, rng):
    data = {name: [value] for name, value in form.hidden.items()}
    data |= {name: rng.sample(c, min(2, len(c))) for name, c in form.choices.items()}
    typed = {"age": str(rng.randint(71, 99)), "guess": "Myguess", "identity": "Mywritein"}
    return data | {name: [typed[name]] for name in form.filled if name in typed}
