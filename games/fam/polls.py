"""The pick of the Family that will win, for watchers and for players who have been adopted.

There is a new poll each time the number of Families halves, so an early pick stands on its own.
There is none once two Heads are left or the endgame has begun, when the winner may be plain to see.
"""

from games.fam.state import Finished, Play, Stage, State, WhoStarts
from rooms.contract.polls import Poll, PollAnswer
from rooms.contract.table import Seat
from rooms.contract.words import _

_QUESTION = _("Whose Family will win?")
# The fewest Families with which each poll is open, and its title.
_POLLS = (
    (9, _("The winner, with 9 or more Families left")),
    (5, _("The winner, with 5 to 8 Families left")),
    (3, _("The winner, with 3 or 4 Families left")),
)


def poll(state: State) -> Poll | None:
    match state:
        case WhoStarts():
            heads = tuple(state.cast.identities)
        case Play(stage=Stage.OPEN, endgame=None):
            heads = state.families.heads
        case _:
            return None
    for number, (fewest, _title) in enumerate(_POLLS, start=1):
        if len(heads) >= fewest:
            return Poll(number, _QUESTION, heads)
    return None


def is_idle(state: State, seat: Seat) -> bool:
    return isinstance(state, Play) and state.families.head_of(seat) != seat


def answers(state: State) -> tuple[PollAnswer, ...]:
    """A pick is right if it is a winning Head, or a Head who left that Family to a successor."""
    if not isinstance(state, Finished):
        return ()
    right = set(state.winners)
    for left, heir in reversed(state.cast.succeeded):
        if heir in right:
            right.add(left)
    return tuple(
        PollAnswer(number, title, frozenset(right))
        for number, (fewest, title) in enumerate(_POLLS, start=1)
        if len(state.cast.revealed) >= fewest
    )
