"""The rules of Undercover, as pure functions. This module decides which move applies when."""

from collections.abc import Hashable
from dataclasses import replace

from games.undercover import moves
from games.undercover.rules import exits, rounds, votes
from games.undercover.state import (
    Acting,
    Ballot,
    Clues,
    Finished,
    Format,
    LastGuess,
    Peeking,
    Pointing,
    Signal,
    State,
    Tally,
    Voting,
)
from rooms.contract.clock import Clock
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Instant, Scene, Seat, Viewer
from rooms.contract.words import _


def play(state: State, move: Move, by: Viewer, scene: Scene) -> State:
    match state, move:
        case Peeking(), moves.GotIt():
            return rounds.got_it(state, _living_player(state, by), scene)
        case Peeking(), moves.StartAnyway():
            return rounds.begin(state.story, scene)
        case Clues(awaits_charades=True), moves.StartCharades():
            return rounds.start_charades(state, by, scene)
        case Clues() | Acting(), moves.CallVote():
            return votes.signal(state.story, scene)
        case Signal(tied=()) | Pointing(tied=()) | Voting(tied=()), moves.BackToClues():
            return Clues(state.story, acted=state.story.rounds[-1].format is Format.CHARADES)
        case Clues() | Pointing() | Voting(), moves.SwitchWay(way):
            return votes.switch_way(state, way, scene)
        case Voting(), moves.Vote(suspect):
            return votes.vote(state, _living_player(state, by), suspect, scene)
        case Voting(), moves.CloseVote():
            return votes.close(state, scene)
        case Pointing(), moves.Tie(between):
            return votes.tie(state, between, scene)
        case Tally(out=None), moves.VoteAgain():
            return votes.signal(state.story, scene, tied=state.leaders)
        case Tally(clock=Clock()), moves.StopClock():
            return replace(state, clock=None)
        case Pointing() | Tally(), moves.VoteOut(suspect):
            return exits.vote_out(state, suspect, scene)
        case LastGuess(), moves.Forfeit():
            return exits.go_on(state.story, scene)
        case LastGuess(), moves.TypeGuess() | moves.ChangeGuess() | moves.ConfirmGuess():
            return exits.last_guess(state, move, by, scene)
        case Finished(), moves.CountIt(guesser):
            return exits.count_it(state, guesser)
        case Finished(counted=int(guesser)), moves.UndoCountIt():
            return exits.undo_count_it(state, guesser)
        case Finished(flagged=False), moves.FlagDud() if by.seats or by.is_host:
            return replace(state, flagged=True)
    raise not_now()


def _living_player(state: State, by: Viewer) -> Seat:
    if by.me is None or by.me not in state.story.living:
        raise Refused(_("Only players who are still in can do that."))
    return by.me


def deadline(state: State) -> Instant | None:
    clock = state.clock if isinstance(state, Acting | Signal | Tally) else None
    return clock.deadline if clock else None


def expire(state: State, scene: Scene) -> State:
    match state:
        case Acting():
            return rounds.time_up(state, scene)
        case Signal():
            return votes.open_ballot(state)
        case Tally(clock=Clock(), out=int(out)):
            return exits.vote_out(state, out, scene)
    return state


def waiting_for(state: State) -> tuple[Seat, ...]:
    match state:
        case Peeking():
            return tuple(seat for seat in state.story.living if seat not in state.ready)
        case Voting():
            return tuple(seat for seat in state.story.living if seat not in state.votes)
        case LastGuess():
            return (state.guesser,)
    return ()


def question(state: State) -> Hashable:
    if isinstance(state, Tally):
        return state.phase, len(state.story.rounds), state.leaders
    tied = state.tied if isinstance(state, Ballot) else ()
    return state.phase, len(state.story.rounds), tied
