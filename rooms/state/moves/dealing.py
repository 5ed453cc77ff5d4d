"""The moves that start, pause and end games."""

from dataclasses import dataclass

from rooms.contract.moves import HostMove
from rooms.contract.table import Seat
from rooms.state.moves.base import Anytime, HostAnytime


@dataclass(frozen=True)
class SwitchGame(HostMove):
    game: str


@dataclass(frozen=True)
class Deal(HostMove):
    """Starts a game. `repeat` is the host's consent to deal from a deck that is used up."""

    repeat: bool | None = None


@dataclass(frozen=True)
class Redeal(HostAnytime):
    """Starts the game again. `deal` numbers the game, so a late tap can't redeal the next one."""

    deal: int
    repeat: bool | None = None


@dataclass(frozen=True)
class ToLobby(HostAnytime):
    deal: int


@dataclass(frozen=True)
class EndEvening(HostMove):
    pass


@dataclass(frozen=True)
class Pause(HostAnytime):
    pass


@dataclass(frozen=True)
class Resume(HostMove):
    pass


@dataclass(frozen=True)
class NameWaiting(HostMove):
    """Shows everyone which players have yet to tap."""


Dealing = SwitchGame | Deal | Redeal | ToLobby | EndEvening | Pause | Resume | NameWaiting


@dataclass(frozen=True)
class Pick(Anytime):
    """Answers a game's poll, for a watcher or a player who is idle. `deal` numbers the game."""

    deal: int
    poll: int
    seat: Seat
