"""The moves that pass a phone round, or take a seat to another phone."""

from dataclasses import dataclass

from rooms.contract.moves import Move
from rooms.contract.table import Seat
from rooms.state.moves.base import Anytime, HostAnytime


@dataclass(frozen=True)
class TakePhone(Move):
    """Says which player has picked up a shared phone."""

    seat: Seat


@dataclass(frozen=True)
class PassPhone(Anytime):
    """Puts a shared phone down, which hides its holder's secrets."""


@dataclass(frozen=True)
class Claim(Anytime):
    """Asks the host for a seat that is on another device. None withdraws the request."""

    seat: Seat | None = None


@dataclass(frozen=True)
class SettleClaim(HostAnytime):
    """Approves or refuses a device's request for a seat."""

    device: int
    seat: Seat
    approve: bool


@dataclass(frozen=True)
class MoveSeat(HostAnytime):
    """Moves an offline player to the phone of `beside`, or else to this device."""

    seat: Seat | None = None
    beside: Seat | None = None


Phones = TakePhone | PassPhone | Claim | SettleClaim | MoveSeat
