"""The house rule "The screen reads": there is no Reader, and a clock turns the pages."""

from dataclasses import replace

from games.fam.rules import reading
from games.fam.state import Reading, ScreenReading, WhoStarts
from rooms.contract.clock import Clock
from rooms.contract.moves import Refused
from rooms.contract.table import Scene, Viewer
from rooms.contract.words import _

WARNING_SECONDS = 8
SECONDS_EACH = 4


def begin(state: Reading, scene: Scene) -> ScreenReading:
    """Gives the table a moment to look up, since the last lock-in can come at any time."""
    clock = Clock.start(scene.allow(WARNING_SECONDS), scene.now)
    return ScreenReading(state.cast, clock, state.order)


def show_next(state: ScreenReading, scene: Scene) -> ScreenReading | WhoStarts:
    return show(state, reading.next_position(state), scene)


def show(state: ScreenReading, position: int, scene: Scene) -> ScreenReading | WhoStarts:
    clock = Clock.start(scene.allow(SECONDS_EACH), scene.now)
    return reading.go_to(replace(state, clock=clock), position)


def hurry(state: ScreenReading, by: Viewer, scene: Scene) -> ScreenReading | WhoStarts:
    if not by.is_host:
        raise Refused(_("Only the host can do that."))
    return show_next(state, scene)
