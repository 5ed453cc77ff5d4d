"""Random games, played by tapping whatever the screens offer."""

from rooms.actions import submit
from rooms.contract.parts import Tap
from rooms.screens import page
from rooms.state import time_and_chance
from tests.support.party import FamRoom, Guest, UndercoverRoom

RARE = {"name_waiting", "pause", "pass_phone", "change_mind", "name_reader", "undo_answer"}
RARE |= {"start_endgame", "share_win", "start_anyway", "back_to_clues", "switch_way", "forfeit"}
RARE |= {"hide_identity"}
RARE |= {"dont_know", "pass_clue", "hide_clue"}
ROOM_TAPS = {"take_phone", "pass_phone", "pause", "resume", "name_waiting", "leave", "pick"}


def seat_everyone(game, rng, **house_rules):
    """Deals a game, and returns its room and three viewers who have no seat.

    Ana is a host who plays, Ben shares his phone with Zoë, and Yusuf arrives late.
    """
    room = FamRoom(5) if game == "fam" else UndercoverRoom(rng.randint(4, 7))
    room.tv.taps("share_controls", seat=1)
    room.ben.taps("add_seat", name="Zoë")
    options = (
        {"timer": rng.choice(["automatic", "manual"])}
        if game == "fam"
        else {"undercovers": 2, "way": rng.choice(["point", "on_phones"])}
    )
    room.deal(**options, **house_rules)
    if game == "undercover":
        room.join("Yusuf")
    return room, [room.tv, Guest(room.tv.path), room.stranger("A stranger")]


def wander(room, rng, most=400, hurried=False):
    """Yields the room after each move, until the game is over. A hurried FAM ends on the clock."""
    stored = room.stored
    verbs = {kind.verb() for kind in stored.game.moves} | ROOM_TAPS
    for _ in range(most):
        yield stored
        if not stored.under_way:
            return
        phase = stored.views[0].match.state.phase
        if phase.endswith("reading") and len(stored.members.everyone) == 6:
            room.join("Yusuf")
            stored = room.stored
        if hurried and phase == "play":
            room.tv.taps("start_endgame")
            room.wait(300)
            stored = submit.catch_up(room.id).room
            continue
        offers = [
            (guest.visitor, tap)
            for guest in (room.tv, *room.guests)
            for tap in _taps(stored, guest)
        ]
        weights = {tap.move.verb(): 1 for _, tap in offers if tap.move.verb() in verbs}
        weights |= {verb: 0.06 for verb in RARE if verb in weights}
        weights |= {
            "take_phone": 0.4,
            "pick": 0.1,
            "leave": 0.02,
            None: 0.6 if stored.deadline else 0,
        }
        verb = rng.choices(list(weights), list(weights.values()))[0]
        if verb is None:
            room.wait(rng.choice([stored.deadline - time_and_chance.now(), 300]))
            stored = submit.catch_up(room.id).room
        elif offered := [offer for offer in offers if offer[1].move.verb() == verb]:
            visitor, tap = rng.choice(offered)
            form = {**_filled(tap, rng), "step": [stored.step(visitor, timely=tap.move.timely)]}
            stored = submit.tap(room.id, visitor, form, stored).room
    raise AssertionError("The game did not end.")


def _taps(stored, guest):
    parts = [
        part for region in page.page(stored, guest.visitor, ()).regions.values() for part in region
    ]
    for part in parts:
        parts += getattr(part, "parts", ())
    return [part for part in parts if isinstance(part, Tap)]


def _filled(tap, rng):
    typed = {
        "age": rng.randint(71, 99),
        "row": rng.randrange(5),
        "guess": "Myguess",
        "clue": rng.choice(["Myclue", "🔥"]),
        "identity": "Mywritein",
    }
    form = {"do": [tap.move.verb()], **{name: [value] for name, value in vars(tap.move).items()}}
    for each in tap.inputs:
        choices = [choice for choice, _label in getattr(each, "choices", ())]
        form[each.name] = rng.sample(choices, 2) if choices else [typed[each.name]]
    return {name: ["" if v is None else str(v) for v in values] for name, values in form.items()}
