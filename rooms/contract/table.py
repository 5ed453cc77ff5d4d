"""The values that a room passes to a game: the players, the viewer, the time and the dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

Seat = int
Instant = float

# In the order of the faces in static/vendor/animals.svg.
ANIMALS = "🦉🦊🐙🐸🦄🐻🐱🐼🐶🦁🐵🐧🐯🐭🐹🐨🐮🦝🐰🐺🧸🐔🐷🐴"
COLOURS = 7


class Person(NamedTuple):
    """A player as every screen shows them: an animal, a colour and a name."""

    seat: Seat
    name: str
    avatar: int
    away: bool = False
    chosen_colour: int | None = None

    @property
    def animal(self) -> str:
        return ANIMALS[self.avatar]

    @property
    def colour(self) -> int:
        return self.avatar % COLOURS if self.chosen_colour is None else self.chosen_colour


People = Mapping[Seat, Person]


@dataclass(frozen=True, slots=True)
class Table:
    """The players who would be dealt in, in seat order. They are `apart` if on a call.

    `people` are those whom a set-up form may name, which in a split room is every table's players.
    `room` is the id of their room.
    """

    seats: tuple[Seat, ...]
    shares_a_phone: bool = False
    apart: bool = False
    slow_clocks: bool = False
    people: tuple[Person, ...] = ()
    room: int = 0

    @property
    def stretch(self) -> int:
        """How many times its usual length a clock will run, as in `Scene.allow`."""
        return 2 if self.slow_clocks else 1


@dataclass(frozen=True, slots=True)
class Viewer:
    """Whoever is looking at a screen, or has tapped on it.

    `me` is the one seat whose secrets the screen may hold. `seats` are all those on the device:
    a shared phone lying on the table has several seats and no `me`. `apart` means that the
    players are on a call, so nobody can point or change seats.
    """

    me: Seat | None = None
    seats: frozenset[Seat] = frozenset()
    is_host: bool = False
    on_tv: bool = False
    shared: bool = False
    apart: bool = False

    def speaks_for(self, seat: Seat) -> bool:
        """Whether this viewer may tap what `seat` says aloud."""
        return self.is_host or seat in self.seats


@dataclass(frozen=True, slots=True)
class Scene:
    """The time, the source of chance and who is online, at the instant of a move.

    `now` is game time, which stands still while the game is paused. `must_hide` says whether typed
    text is too rude for this room, for a rule that can't refuse it through `Move.screened`.
    """

    now: Instant
    rng: Random
    present: frozenset[Seat] = frozenset()
    slow_clocks: bool = False
    must_hide: Callable[[str], bool] = lambda _typed: False

    def allow(self, seconds: int) -> int:
        """Returns how long to give players for something that usually gets `seconds`."""
        return seconds * 2 if self.slow_clocks else seconds
