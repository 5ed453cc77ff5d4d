"""The rules of FAM, as pure functions. This module decides which move applies in which phase."""

from collections.abc import Hashable
from dataclasses import replace

from games.fam import moves
from games.fam.rules import choosing, endgame, guessing, hiding, house_rules, reading, timers
from games.fam.rules.house_rules import screen_reads, typed_guesses
from games.fam.state import (
    Asking,
    Choosing,
    Finished,
    Gathering,
    Guessing,
    Play,
    Reading,
    ScreenReading,
    State,
    TieBreak,
    WhoStarts,
)
from rooms.contract.moves import Move, not_now
from rooms.contract.table import Scene, Seat, Viewer


def play(state: State, move: Move, by: Viewer, scene: Scene) -> State:
    match state, move:
        case _, moves.HideIdentity(place):
            return hiding.hide(state, place)
        case Choosing(everyone_here=False), moves.EveryoneHere():
            return house_rules.read_when_ready(replace(state, everyone_here=True), scene)
        case Choosing(), _ if by.me is not None and by.me in state.hands:
            return house_rules.read_when_ready(choosing.choose(state, by.me, move), scene)
        case Reading(), moves.ReadNext():
            return reading.read_next(state, by)
        case Reading(), moves.NameReader(reader):
            return reading.name_reader(state, reader)
        case ScreenReading(), moves.ReadNext():
            return screen_reads.hurry(state, by, scene)
        case WhoStarts(), moves.StartWith(head):
            return guessing.start(state.cast, head, scene)
        case Play(), _:
            return _take_turn(state, move, by, scene)
        case TieBreak(), moves.GiveAge(seat, age):
            return endgame.give_age(state, seat, age, by)
        case TieBreak(), moves.ShareWin():
            return endgame.share_win(state)
        case Finished(), moves.FlagDud() if by.me is not None and can_flag(state, by.me):
            return replace(state, flagged=(*state.flagged, by.me))
    raise not_now()


def _take_turn(play: Play, move: Move, by: Viewer, scene: Scene) -> Play | Finished:
    match play.turn, move:
        case Guessing() as turn, moves.Ask(head):
            return typed_guesses.await_typing(guessing.ask(play, turn, head, by, scene))
        case Asking(typing=True) as turn, moves.TypeGuess(guess):
            return typed_guesses.type_guess(play, turn, guess, by)
        case Asking(guess=str()) as turn, moves.HideGuess():
            return replace(play, turn=typed_guesses.erased(turn))
        case Asking() as turn, moves.CancelGuess():
            return guessing.cancel(play, turn, by)
        case Asking(typing=False) as turn, moves.Answer(correct):
            return guessing.answer(play, typed_guesses.erased(turn), correct, by, scene)
        case _, moves.UndoAnswer() if play.answered:
            return guessing.undo(play, play.answered, scene)
        case Gathering(), moves.SkipGather():
            return timers.begin_turn(play, play.turn.guesser, scene)
        case Gathering() as turn, moves.ExtendGather():
            return timers.extend_gather(play, turn, scene)
        case Guessing() as turn, moves.PassTurn() if not play.timer.automatic:
            early = not turn.time_is_up
            return timers.pass_turn(replace(play, expired_in_a_row=0), scene, early=early)
        case Guessing() as turn, moves.KeepTime() if not play.timer.automatic:
            return timers.keep_time(play, turn, move, by, scene)
        case _, moves.StartEndgame() if play.endgame is None:
            return endgame.start(play, scene)
    raise not_now()


def can_flag(state: Finished, seat: Seat) -> bool:
    had_a_card = seat in state.cast.cards or seat in state.cast.challenge_cards
    return had_a_card and seat not in state.flagged


def players(state: State) -> tuple[Seat, ...]:
    return tuple(state.hands if isinstance(state, Choosing) else state.cast.identities)


def waiting_for(state: State) -> tuple[Seat, ...]:
    match state:
        case Choosing():
            return state.undecided
        case Reading():
            return (state.reader,)
        case TieBreak():
            return state.missing
    return ()


def question(state: State) -> Hashable:
    """Returns a value that changes whenever the forms on screen should stop being accepted."""
    match state:
        case Reading():
            return state.phase, state.reader, state.position, len(state.order)
        case ScreenReading():
            return state.phase, state.position, len(state.order)
        case Play(turn=Asking(typing=True)):
            return state.phase, state.turns, "typing"
        case Play():
            return state.phase, state.turns, state.turn.kind
    return state.phase
