"""The moves that keep a group, and give its people their places again."""

from dataclasses import dataclass, field

from rooms.state.moves.base import Anytime, HostAnytime


@dataclass(frozen=True)
class KeepGroup(HostAnytime):
    """Keeps the room's people as a group. With `names_only`, no result is ever kept."""

    screened = ("name",)
    name: str = field(default="", repr=False)
    names_only: bool = False


@dataclass(frozen=True)
class TakeMyPlace(Anytime):
    """Seats the member whose phone this is."""

    needs_a_step = False


@dataclass(frozen=True)
class AskForPlace(Anytime):
    """Asks the host to be seated as a member, on a new phone. None withdraws the request."""

    member: int | None = None


@dataclass(frozen=True)
class SettlePlaces(HostAnytime):
    """Approves or refuses the requests of these devices to be these members."""

    approve: bool
    devices: tuple[int, ...] = ()
    members: tuple[int, ...] = ()


Groups = KeepGroup | TakeMyPlace | AskForPlace | SettlePlaces
