"""Builds what each viewer of a game of FAM sees."""

from games.fam.screens import apart, choosing, ending, hiding, play, reading
from games.fam.screens.house_rules import screen_reads
from games.fam.state import (
    Asking,
    Choosing,
    Finished,
    Gathering,
    Play,
    Reading,
    ScreenReading,
    State,
    TieBreak,
    WhoStarts,
)
from rooms.contract.clock import Dial
from rooms.contract.parts import Screen
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def screen(state: State, viewer: Viewer, people: People) -> Screen:
    shown = _for_the_phase(state, viewer, people)
    if viewer.apart:
        shown = shown._replace(prompt=apart.reword(shown.prompt, state, viewer, people))
    return shown._replace(tools=shown.tools + hiding.tools(state)) if viewer.is_host else shown


def _for_the_phase(state: State, viewer: Viewer, people: People) -> Screen:
    match state:
        case Choosing():
            return choosing.choosing(state, viewer)
        case Reading():
            return reading.reading(state, viewer, people)
        case ScreenReading():
            return screen_reads.screen(state, viewer)
        case WhoStarts():
            return reading.who_starts(state, viewer, people)
        case Play():
            return play.play(state, viewer, people)
        case TieBreak():
            return ending.tie_break(state, viewer, people)
        case Finished():
            return ending.finished(state, viewer, people)


def dials(state: State) -> tuple[Dial, ...]:
    if isinstance(state, ScreenReading):
        return (Dial(_("Next identity"), state.clock),)
    if not isinstance(state, Play):
        return ()
    turn = state.turn
    clock = turn.clock.stop(turn.since) if isinstance(turn, Asking) else turn.clock
    # Translators: Labels the clock that runs while players move to sit with their Family.
    dial = Dial(_("Gather") if isinstance(turn, Gathering) else _("Timer"), clock)
    return (dial, Dial(_("Endgame"), state.endgame, "digits")) if state.endgame else (dial,)
