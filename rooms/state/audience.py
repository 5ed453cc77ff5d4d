"""A room's watchers as values: their number, one watcher's choices, and everybody's picks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rooms.contract.moves import Move
from rooms.contract.table import Seat

MOST_WATCHERS = 2000


class Audience(NamedTuple):
    """How many are watching now, and how many of those have asked for a seat."""

    watching: int = 0
    asking: int = 0


class Picked(NamedTuple):
    """The pick of the player `by` in a poll, or with no `by`, that of this `many` watchers."""

    poll: int
    seat: Seat
    by: Seat | None
    many: int = 1


@dataclass(frozen=True, slots=True)
class WatcherState:
    """What one watcher has chosen. `picks` is keyed by the match's id and the poll's number."""

    key: str
    asking: bool = False
    picks: Mapping[tuple[int, int], Seat] = field(default_factory=dict)


@dataclass(frozen=True)
class AskForSeat(Move):
    """A watcher asks the host for a seat, or takes that back."""

    timely = False
    asking: bool
