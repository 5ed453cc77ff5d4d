"""The rules of Undercover, as pure functions. This module decides which move applies when."""

from collections.abc import Hashable
from dataclasses import replace

from games.undercover import moves
from games.undercover.rules import exits, redeal, rounds, votes
from games.undercover.rules.house import avenger, discussion, ghosts, spoken_guess, typed_clues
from games.undercover.state import (
    Acting,
    Avenging,
    Ballot,
    Clues,
    Discussing,
    Finished,
    LastGuess,
    Peeking,
    Pointing,
    Signal,
    State,
    Tally,
    Typing,
    Voting,
)
from rooms.contract.clock import Clock
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Instant, Scene, Seat, Viewer
from rooms.contract.words import _


def play(state: State, move: Move, by: Viewer, scene: Scene) -> State:
    match state, move:
        case Peeking(), moves.GotIt():
            return rounds.got_it(state, _one_of(state.story.living, by), scene)
        case Peeking(), moves.StartAnyway():
            return rounds.begin(state.story, scene)
        case Clues(awaits_charades=True), moves.StartCharades():
            return rounds.start_charades(state, by, scene)
        case Clues() | Acting() | Typing(), moves.CallVote():
            return discussion.begin(state.story, scene) or votes.signal(state.story, scene)
        case Signal(tied=()) | Pointing(tied=()) | Voting(tied=()), moves.BackToClues():
            return rounds.back_to_clues(state.story, scene)
        case Clues() | Typing() | Discussing() | Pointing() | Voting(), moves.SwitchWay(way):
            return votes.switch_way(state, way, by, scene)
        case Voting(), moves.Vote(suspect):
            return votes.vote(state, _one_of(ghosts.voters(state.story), by), suspect, scene)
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
        case Finished(), moves.HideGuess(guesser):
            return exits.hide_guess(state, guesser)
        case _, moves.DontKnow() if redeal.can_ask(state):
            return redeal.ask(state, _one_of(state.story.living, by))
    return _play_house_rules(state, move, by, scene)


def _play_house_rules(state: State, move: Move, by: Viewer, scene: Scene) -> State:
    match state, move:
        case Clues() | Acting() | Typing(), moves.Clue(clue):
            return typed_clues.give(state, clue, by, scene)
        case Clues() | Acting() | Typing(), moves.PassClue():
            return typed_clues.pass_turn(state, by, scene)
        case _, moves.HideClue(round, seat):
            return replace(state, story=typed_clues.hide(state.story, round, seat))
        case Discussing(), moves.CallVote():
            return votes.signal(state.story, scene)
        case Avenging(), moves.TakeAlong(victim):
            return exits.put_out(state.story, avenger.take(state, victim, by), scene)
        case Avenging(), moves.Forfeit():
            return exits.end_round(state.story, scene)
    raise not_now()


def _one_of(players: tuple[Seat, ...], by: Viewer) -> Seat:
    if by.me is None or by.me not in players:
        raise Refused(_("Only players who are still in can do that."))
    return by.me


def deadline(state: State) -> Instant | None:
    if isinstance(state, Acting | Typing | Discussing | Signal | Tally) and state.clock:
        return state.clock.deadline
    return None


def expire(state: State, scene: Scene) -> State:
    match state:
        case Acting():
            return rounds.time_up(state, scene)
        case Typing():
            return typed_clues.time_up(state, scene)
        case Discussing():
            return votes.signal(state.story, scene)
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
            return tuple(seat for seat in ghosts.voters(state.story) if seat not in state.votes)
        case Typing():
            return (state.typist,)
        case LastGuess():
            return spoken_guess.waiting_for(state)
    return ()


def question(state: State) -> Hashable:
    about: tuple[Seat, ...] = ()
    match state:
        case Tally():
            about = state.leaders
        case Ballot():
            about = state.tied
        case Typing(typist=seat) | LastGuess(guesser=seat):
            about = (seat,)
    return state.phase, len(state.story.rounds), about
