"""The pictures that FAM draws around its Families: scenery, and the scenes of its moments."""

from dataclasses import dataclass
from typing import Literal

from rooms.contract.parts import Part, Progress
from rooms.contract.table import Person
from rooms.contract.words import Text


@dataclass(frozen=True, slots=True)
class Picture(Part):
    """One of the lesson's pictures."""

    template = "fam/scenes/picture.html"
    of: Literal["disguises", "reader", "guess", "move"]


@dataclass(frozen=True, slots=True)
class Cottages(Progress):
    """Progress as a row of cottages whose lights come on. It doesn't say whose they are."""

    template = "fam/scenes/cottages.html"


@dataclass(frozen=True, slots=True)
class Curtains(Part):
    """The Reader at a window, between curtains that close."""

    template = "fam/scenes/curtains.html"
    reader: Person


@dataclass(frozen=True, slots=True)
class Dusk(Part):
    """The evening sky of the endgame."""

    template = "fam/scenes/dusk.html"
    narrated: bool = True  # The narrator says "five minutes", which is wrong if clocks are slow.


@dataclass(frozen=True, slots=True)
class Van(Part):
    template = "fam/scenes/van.html"
    title: Text
    detail: Text
    driver: Person
    passengers: tuple[Person, ...]


@dataclass(frozen=True, slots=True)
class Slam(Part):
    """A Head shuts the door on whoever guessed wrong."""

    template = "fam/scenes/slam.html"
    title: Text
    detail: Text
    caller: Person
    head: Person


@dataclass(frozen=True, slots=True)
class Signboard(Part):
    """A sign that announces a contest between `rivals`."""

    template = "fam/scenes/signboard.html"
    title: Text
    detail: Text
    rivals: tuple[Person, ...]


@dataclass(frozen=True, slots=True)
class Confetti(Part):
    template = "fam/scenes/confetti.html"
