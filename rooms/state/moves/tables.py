"""The moves for a room of several tables."""

from dataclasses import dataclass

from rooms.contract.table import Seat
from rooms.state.moves.base import HostAnytime


@dataclass(frozen=True)
class SetTableSize(HostAnytime):
    """Splits the room into tables of about this size. With 0, everyone plays together."""

    size: int = 0


@dataclass(frozen=True)
class MoveToTable(HostAnytime):
    """Moves a player, and whoever shares their phone, to another table."""

    seat: Seat | None = None
    table: int = 1


@dataclass(frozen=True)
class Reshuffle(HostAnytime):
    pass


@dataclass(frozen=True)
class StartTables(HostAnytime):
    """Deals at every table that has no game under way."""

    repeat: bool | None = None


@dataclass(frozen=True)
class PauseTables(HostAnytime):
    """Pauses every table until the host resumes them all."""

    paused: bool


@dataclass(frozen=True)
class EndTables(HostAnytime):
    """Ends every table's game, and returns the room to its lobby."""


Tables = SetTableSize | MoveToTable | Reshuffle | StartTables | PauseTables | EndTables
