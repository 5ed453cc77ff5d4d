"""FAM's house rules. Each module takes a state of the ordinary game and changes it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.fam.rules import choosing, reading
from games.fam.rules.house_rules import red_herrings, screen_reads
from games.fam.state import Card, Choosing, HouseRulesOn, Reading, ScreenReading, Timer
from rooms.contract.table import Scene, Seat


def deal(
    on: HouseRulesOn,
    cards: Sequence[Card],
    seats: Sequence[Seat],
    timer: Timer,
    challenge: str | None,
    rng: Random,
) -> Choosing:
    cards, set_aside = red_herrings.set_aside(cards, len(seats), on.red_herrings, rng)
    dealt = choosing.deal(cards, seats, timer, challenge, rng)
    return replace(dealt, house_rules=on, set_aside=set_aside)


def read_when_ready(state: Choosing, scene: Scene) -> Choosing | Reading | ScreenReading:
    """Starts the reading once everyone has chosen, with the house rules that are on."""
    begun = reading.begin_when_ready(state, scene)
    if isinstance(begun, Choosing):
        return begun
    if state.house_rules.red_herrings:
        begun = red_herrings.mix_in(begun, state.set_aside, scene.rng)
    return screen_reads.begin(begun, scene) if state.house_rules.screen_reads else begun
