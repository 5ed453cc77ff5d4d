"""What watchers and players who are out have to do: pick a suspect in each round."""

from games.undercover.rules.house import ghosts
from games.undercover.state import Avenging, Finished, InRound, LastGuess, State
from rooms.contract.polls import Poll, PollAnswer
from rooms.contract.table import Seat
from rooms.contract.words import _


def poll(state: State) -> Poll | None:
    if not isinstance(state, InRound):
        return None
    return Poll(len(state.story.rounds), _("Who is Undercover?"), state.story.living)


def is_idle(state: State, seat: Seat) -> bool:
    match state:
        case LastGuess(guesser=busy) | Avenging(avenger=busy) if busy == seat:
            return False
    return seat in state.story.roles and seat not in ghosts.voters(state.story)


def answers(state: State) -> tuple[PollAnswer, ...]:
    if not isinstance(state, Finished):
        return ()
    story = state.story
    right = frozenset(filter(story.is_undercover, story.roles))
    numbers = range(1, len(story.rounds) + 1)
    return tuple(PollAnswer(n, _("Round %(number)s", number=n), right) for n in numbers)
