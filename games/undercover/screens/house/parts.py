"""The parts that only Undercover's house rules draw."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rooms.contract.parts import Group, HouseRules, Part, Tap
from rooms.contract.table import Person
from rooms.contract.words import Text

# In the order of the pictures in static/undercover/art/house_rules.svg.
Picture = Literal["typed", "talk", "spoken", "formats", "quick", "ghost", "lovers", "avenger"]


@dataclass(frozen=True, slots=True)
class CaseNotes(HouseRules):
    """The house rules, each on an index card with a picture."""

    template = "undercover/house/case_notes.html"
    pictures: tuple[Picture, ...]


class Bulletin(NamedTuple):
    picture: Picture
    text: Text


@dataclass(frozen=True, slots=True)
class Bulletins(Part):
    """Strips of ticker tape that say what a house rule has just done, or is about to."""

    template = "undercover/house/bulletins.html"
    lines: tuple[Bulletin, ...]
    small: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Statements(Group):
    """The typed clues. Its `parts` are a `Statement` for each player, `across` to a TV's row."""

    template = "undercover/house/statements.html"
    across: int
    has_buttons: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement(Group):
    """A slip of paper with one player's clues, as `ClueLine`s."""

    template = "undercover/house/statement.html"
    person: Person
    lit: bool
    stamp: Text | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueLine(Group):
    """One round's clue. For a host, its `parts` hold the `Blot` that hides it."""

    template = "undercover/house/clue_line.html"
    round: int
    kind: Literal["typed", "emoji", "passed", "hidden", "awaited", "to-come"]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Blot(Tap):
    """A small button with a crossed-out eye. Its label is for screen readers."""

    template = "undercover/house/blot.html"
