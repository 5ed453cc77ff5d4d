"""The points for a finished game of Undercover: for winning, and for what each player did."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from games.undercover.state import Exit, Finished, State, Story
from rooms.contract.table import Seat

GOOD_ROUND = 3
WIN = 6
CLINCHING = 5  # No number of good rounds equals it, so it splits winners who are otherwise level.


def points(state: State) -> Mapping[Seat, int] | None:
    """Returns None until the end, because points would give the roles away."""
    if not isinstance(state, Finished):
        return None
    story = state.story
    won = Counter(dict.fromkeys(state.winners, WIN))
    rounds = list(_good_rounds(story))
    for seats in rounds:
        won.update(dict.fromkeys(seats, GOOD_ROUND))
    guessers = [exit.seat for exit in story.exits if exit.guessed_right]
    in_the_last = [seat for seats in rounds[-1:] for seat in seats if seat in state.winners]
    won.update(dict.fromkeys((guessers or in_the_last)[:1], CLINCHING))
    left = {exit.seat for exit in story.exits if exit.how == "left"}
    return {seat: 0 if seat in left else won[seat] for seat in story.roles}


def _good_rounds(story: Story) -> Iterator[list[Seat]]:
    """Yields each vote's right Civilians and surviving Undercovers, in the order they voted."""
    for number, exit in enumerate(story.exits):
        if exit.by_vote:
            then = replace(story, rounds=story.rounds[: exit.round], exits=story.exits[:number])
            votes = _votes(then, exit)
            yield [
                seat
                for seat in dict.fromkeys((*votes, *then.living))
                if _did_well(then, seat, votes.get(seat), exit.seat)
            ]


def _votes(then: Story, exit: Exit) -> Mapping[Seat, Seat]:
    """Returns the votes, earliest first.

    Pointing leaves no ballots, so the whole table is taken to have agreed, in speaking order.
    """
    return exit.votes or {seat: exit.seat for seat in then.speaking_order if seat != exit.seat}


def _did_well(then: Story, seat: Seat, suspect: Seat | None, out: Seat) -> bool:
    if then.is_undercover(seat):
        return seat != out and seat in then.living
    return suspect is not None and then.is_undercover(suspect)
