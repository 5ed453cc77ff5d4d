"""The rules of the reading: the Reader says every identity twice, and cannot go back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from games.fam.state import Cast, Choosing, Reading, ScreenReading, WhoStarts
from rooms.contract.moves import Refused
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.words import _

PASSES = 2
AnyReading = TypeVar("AnyReading", Reading, ScreenReading)


def begin_when_ready(state: Choosing, scene: Scene) -> Choosing | Reading:
    if state.undecided or not state.everyone_here:
        return state
    hands = state.hands.items()
    cast = Cast(
        state.timer,
        identities={seat: hand.choice for seat, hand in hands if hand.choice is not None},
        cards={seat: hand.card.id for seat, hand in hands if hand.card.id is not None},
        challenge_cards={
            seat: hand.card
            for seat, hand in hands
            if state.challenge and hand.card.rows and not hand.card.own
        },
        house_rules=state.house_rules,
        write_ins=state.write_ins,
    )
    order = scene.rng.sample(list(state.hands), len(state.hands))
    return Reading(cast, draw_reader(state.hands, scene), tuple(order))


def draw_reader(seats: Iterable[Seat], scene: Scene) -> Seat:
    """Picks a Reader at random, from those online if anyone is."""
    everyone = list(seats)
    return scene.rng.choice([seat for seat in everyone if seat in scene.present] or everyone)


def read_next(state: Reading, by: Viewer) -> Reading | WhoStarts:
    if by.me != state.reader:
        raise Refused(_("Only the Reader can do that."))
    return go_to(state, next_position(state))


def next_position(state: Reading | ScreenReading) -> int:
    return 0 if state.position is None else state.position + 1


def identity_at(state: Reading | ScreenReading, position: int) -> str:
    entry = state.order[position % len(state.order)]
    return state.cast.red_herrings[entry] if entry < 0 else state.cast.identities[entry]


def go_to(state: AnyReading, position: int) -> AnyReading | WhoStarts:
    if position >= PASSES * len(state.order):
        return WhoStarts(state.cast)
    return replace(state, position=position)


def name_reader(state: Reading, reader: Seat) -> Reading:
    if reader not in state.cast.identities:
        raise Refused(_("That player isn’t in this game."))
    return replace(state, reader=reader)
