"""The rules for turns and their clocks: the automatic and manual Timer, and gather time."""

from dataclasses import replace

from games.fam.moves import KeepTime
from games.fam.rules import endgame
from games.fam.rules.house_rules import screen_reads
from games.fam.state import Asking, Gathering, Guessing, Play, ScreenReading, Stage, State
from rooms.contract.clock import Clock
from rooms.contract.moves import Refused
from rooms.contract.table import Instant, Scene, Seat, Viewer
from rooms.contract.words import _

GATHER_SECONDS = 10
EXPIRIES_BEFORE_PAUSE = 3


def turn_clock(play: Play, scene: Scene) -> Clock:
    return Clock.start(scene.allow(play.timer.seconds), scene.now)


def begin_turn(play: Play, head: Seat, scene: Scene) -> Play:
    clock = turn_clock(play, scene)
    turn = Guessing(head, clock if play.timer.automatic else clock.stop(scene.now))
    tally = play.tally if head == play.turn.guesser else replace(play.tally, run=0)
    return replace(play, turn=turn, turns=play.turns + 1, tally=tally, stretch=scene.allow(1))


def gather(play: Play, head: Seat, scene: Scene) -> Play:
    if not play.timer.automatic:
        return begin_turn(play, head, scene)
    return replace(play, turn=Gathering(head, Clock.start(scene.allow(GATHER_SECONDS), scene.now)))


def extend_gather(play: Play, turn: Gathering, scene: Scene) -> Play:
    return replace(play, turn=replace(turn, clock=turn.clock.extend(scene.allow(GATHER_SECONDS))))


def miss(play: Play) -> Play:
    """Counts a wrong guess or a timeout, which matters only between the last two Heads."""
    return play if play.stage is Stage.OPEN else replace(play, misses=play.misses + 1)


def pass_turn(play: Play, scene: Scene, *, early: bool = False) -> Play:
    """Gives the turn to a random rival. `early` means that time had not run out."""
    slow = play.turn.guesser
    head = scene.rng.choice(play.rivals_of(slow))
    return begin_turn(miss(replace(play, passed_from=slow, passed_early=early)), head, scene)


def keep_time(play: Play, turn: Guessing, move: KeepTime, by: Viewer, scene: Scene) -> Play:
    if not any(by.speaks_for(seat) for seat in play.families.seats):
        raise Refused(_("Only players in this game can use the Timer."))
    fresh = turn_clock(play, scene)
    match move.button:
        case "start":
            clock = turn.clock.resume(scene.now) if turn.clock.left(scene.now) else fresh
        case "pause":
            clock = turn.clock.stop(scene.now)
        case "reset":
            clock = fresh.stop(scene.now)
    return replace(play, turn=replace(turn, clock=clock))


def deadline(state: State) -> Instant | None:
    if isinstance(state, ScreenReading):
        return state.clock.deadline
    if not isinstance(state, Play):
        return None
    if isinstance(state.turn, Asking):
        return state.endgame.deadline if state.endgame else None
    ends = (state.turn.clock.deadline, state.endgame.ends if state.endgame else None)
    return min((end for end in ends if end is not None), default=None)


def expire(state: State, scene: Scene) -> State:
    if isinstance(state, ScreenReading):
        return screen_reads.show_next(state, scene)
    if not isinstance(state, Play):
        return state
    if state.endgame and not state.endgame.left(scene.now):
        return endgame.time_up(state, state.endgame)
    turn = state.turn
    if isinstance(turn, Gathering):
        return begin_turn(state, turn.guesser, scene)
    if state.timer.automatic:
        return pass_turn(replace(state, expired_in_a_row=state.expired_in_a_row + 1), scene)
    return replace(state, turn=replace(turn, clock=turn.clock.stop(turn.clock.ends)))


def is_deserted(state: State) -> bool:
    """Whether so many turns in a row have timed out that the game should pause itself."""
    expired = state.expired_in_a_row if isinstance(state, Play) else 0
    return expired > 0 and expired % EXPIRIES_BEFORE_PAUSE == 0
