"""The base classes of moves that never go stale."""

from dataclasses import dataclass

from rooms.contract.moves import HostMove, Move


@dataclass(frozen=True)
class Anytime(Move):
    """A move that stays valid when the game asks a new question."""

    timely = False


@dataclass(frozen=True)
class HostAnytime(HostMove):
    timely = False
