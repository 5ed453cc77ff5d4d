"""The moves that every room has, whatever the game."""

from dataclasses import dataclass, field
from typing import get_args

from rooms.contract.moves import HostMove, Move
from rooms.contract.table import Seat
from rooms.state.switches import Switch

THIS_DEVICE = 0  # As a move's `beside`, this means the device that makes the move.


@dataclass(frozen=True)
class Anytime(Move):
    """A move that stays valid when the game asks a new question."""

    timely = False


@dataclass(frozen=True)
class HostAnytime(HostMove):
    timely = False


@dataclass(frozen=True)
class Join(Anytime):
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


@dataclass(frozen=True)
class ShareControls(HostAnytime):
    """Gives a player's phone the host's controls too. With no seat, takes them back."""

    seat: Seat | None = None


@dataclass(frozen=True)
class HandOver(HostAnytime):
    seat: Seat | None = None


@dataclass(frozen=True)
class TakeOver(Anytime):
    """Makes a player the host, once every host's device has been offline for a minute."""


@dataclass(frozen=True)
class TakeBack(Anytime):
    """Returns the controls to the device that opened the room."""


@dataclass(frozen=True)
class Lock(HostAnytime):
    locked: bool


@dataclass(frozen=True)
class HideCode(HostAnytime):
    hidden: bool


@dataclass(frozen=True)
class NewCode(HostAnytime):
    pass


@dataclass(frozen=True)
class SetPace(HostAnytime):
    """Makes every screen's animations run faster, or at their usual speed."""

    brisk: bool


@dataclass(frozen=True)
class SkipMoment(HostAnytime):
    """Ends the animations and the narrator's line on every screen.

    It does no harm late or twice, so it carries no step and is not counted as a tap.
    """


@dataclass(frozen=True)
class SetSwitch(HostAnytime):
    switch: Switch
    on: bool


@dataclass(frozen=True)
class InviteWatcher(HostAnytime):
    """Offers a seat to the watcher who has been asking for one the longest."""


Controls = ShareControls | HandOver | TakeOver | TakeBack
Doors = Lock | HideCode | NewCode | InviteWatcher
Hosting = Controls | Doors | SetPace | SkipMoment | SetSwitch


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


@dataclass(frozen=True)
class Pick(Anytime):
    """Answers a game's poll, for a watcher or a player who is idle. `deal` numbers the game."""

    deal: int
    poll: int
    seat: Seat


Deals = Deal | Redeal | StartTables
# In a room of several tables, these concern only the tapper's own, and its host may make them.
AtTable = Deal | Redeal | Pause | Resume | NameWaiting | Pick

MOVES: tuple[type[Move], ...] = get_args(Seating | Phones | Hosting | Dealing | Tables | Pick)
