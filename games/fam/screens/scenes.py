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
class Porch(Part):
    """A guesser at a Head's door. After a pause the `adopted` come out, or else the door slams."""

    template = "fam/scenes/porch.html"
    title: Text
    detail: Text
    caller: Person
    head: Person
    adopted: tuple[Person, ...] = ()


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
