"""The moves that give, change and take away seats."""

from dataclasses import dataclass, field

from rooms.contract.table import Seat
from rooms.state.moves.base import Anytime, HostAnytime

THIS_DEVICE = 0  # As a move's `beside`, this means the device that makes the move.


@dataclass(frozen=True)
class Join(Anytime):
    needs_a_step = False
    screened = ("name",)
    name: str = field(default="", repr=False)


@dataclass(frozen=True)
class AddSeat(Anytime):
    """Adds a player who has no phone. They share the phone of `beside`, or else this one."""

    screened = ("name",)
    name: str = field(default="", repr=False)
    beside: Seat | None = None


@dataclass(frozen=True)
class Rename(Anytime):
    screened = ("name",)
    seat: Seat | None = None
    name: str = field(default="", repr=False)


@dataclass(frozen=True)
class HideName(HostAnytime):
    """Gives a player a neutral name, which only a host can change."""

    seat: Seat


@dataclass(frozen=True)
class ChangeLook(Anytime):
    """Changes a player's animal, their colour or both."""

    seat: Seat | None = None
    avatar: int | None = None
    colour: int | None = None


@dataclass(frozen=True)
class Reseat(HostAnytime):
    """Moves a player to another `place` in the seating order."""

    seat: Seat | None = None
    place: int = 1


@dataclass(frozen=True)
class SitOut(HostAnytime):
    """Sets which players are left out of the games."""

    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class SitIn(Anytime):
    """A player who is sitting out asks to be dealt in again."""

    seat: Seat


@dataclass(frozen=True)
class Leave(Anytime):
    """Gives up a seat. None means the current holder's, so that every phone can share one form."""

    seat: Seat | None = None


@dataclass(frozen=True)
class Remove(HostAnytime):
    """Removes a player. Without `keep_name`, their name also goes from the scores and recaps."""

    seat: Seat | None = None
    keep_name: bool = False


@dataclass(frozen=True)
class LetBack(HostAnytime):
    """Undoes a removal, or the refusal that shut a device out."""

    device: int


Naming = Rename | HideName
Seating = Join | AddSeat | Naming | ChangeLook | Reseat | SitOut | SitIn | Leave | Remove | LetBack
