"""The points for a finished game of FAM: for adoptions, and for winning."""

from collections.abc import Mapping

from games.fam.state import Finished, State
from rooms.contract.table import Seat

ADOPTION = 2
WINNING_FAMILY = 5
WINNING_HEAD = 8  # An odd number more, so that nobody in the Family can draw level with its Head.


def points(state: State) -> Mapping[Seat, int] | None:
    if not isinstance(state, Finished):
        return None
    families = state.families
    return {
        seat: ADOPTION * len(families.adoptees(seat)) + _for_winning(state, seat)
        for seat in families.seats
    }


def _for_winning(state: Finished, seat: Seat) -> int:
    if seat in state.winners:
        return WINNING_HEAD
    return WINNING_FAMILY if state.families.head_of(seat) in state.winners else 0
