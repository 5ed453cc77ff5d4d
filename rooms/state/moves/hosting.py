"""The moves for the host's controls, the room's doors and its switches."""

from dataclasses import dataclass

from rooms.contract.table import Seat
from rooms.state.moves.base import Anytime, HostAnytime
from rooms.state.switches import Switch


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

    needs_a_step = False
    counts_as_a_tap = False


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
