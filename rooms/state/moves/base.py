"""The base classes of moves that never go stale."""

from dataclasses import dataclass, field

from rooms.contract.moves import HostMove, Move
from rooms.contract.table import Seat
from rooms.state.switches import Switch


@dataclass(frozen=True)
class Anytime(Move):
    """A move that stays valid when the game asks a new question."""

    timely = False


@dataclass(frozen=True)
class HostAnytime(HostMove):
    timely = False
