"""The rules for a player who leaves: they are out with no guess, and the round goes on."""

from collections.abc import Mapping
from dataclasses import replace

from games.undercover.rules import exits, rounds, votes
from games.undercover.rules.house import typed_clues
from games.undercover.state import (
    Acting,
    Avenging,
    Ballot,
    Exit,
    Finished,
    LastGuess,
    Peeking,
    State,
    Story,
    Tally,
    Typing,
    Voting,
)
from rooms.contract.table import Scene, Seat


def leave(state: State, seat: Seat, scene: Scene) -> State:
    if isinstance(state, Finished) or seat not in state.story.roles:
        return state
    if isinstance(state, Acting) and seat == state.actor:
        state = rounds.next_actor(state, scene)

    story = _after_leaving(state.story, seat)
    if isinstance(state, LastGuess) and seat != state.guesser:
        # The caught Undercover still gets their guess, so the end is checked only after it.
        return replace(state, story=story)
    if isinstance(state, LastGuess | Avenging):
        return exits.go_on(story, scene)
    if end := exits.ending(story):
        return Finished(story, end)

    match state:
        case Peeking():
            ready = tuple(other for other in state.ready if other != seat)
            return rounds.begin_when_ready(Peeking(story, ready), scene)
        case Typing() if seat == state.typist:
            return typed_clues.next_turn(story, scene)
        case Tally() if seat in state.leaders:
            return votes.signal(story, scene)
        case Tally():
            return votes.recount(replace(state, story=story), _without(state.votes, seat), scene)
        case Ballot() if seat in state.tied:
            tied = tuple(other for other in state.tied if other != seat)
            return votes.signal(story, scene, tied if len(tied) > 1 else ())
        case Voting():
            standing = _without(state.votes, seat)
            return votes.close_when_all_in(Voting(story, state.tied, standing), scene)
    return replace(state, story=story)


def _after_leaving(story: Story, seat: Seat) -> Story:
    if seat in story.living:
        return replace(story, exits=(*story.exits, Exit(seat, len(story.rounds), "left")))
    return replace(story, gone=(*story.gone, seat)) if story.house.has_rules else story


def _without(cast: Mapping[Seat, Seat], leaver: Seat) -> dict[Seat, Seat]:
    """Returns the votes that are neither by nor for `leaver`."""
    return {by: of for by, of in cast.items() if leaver not in (by, of)}
