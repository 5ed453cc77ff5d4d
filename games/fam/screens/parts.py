from collections.abc import Mapping
from dataclasses import dataclass

from games.fam.families import Families
from games.fam.state import Cast, Row
from rooms.contract.parts import Input, Note, Part, Parts, Secret
from rooms.contract.table import People, Person, Seat, Viewer
from rooms.contract.words import _


@dataclass(frozen=True, slots=True)
class CardRows(Input):
    template = "fam/card.html"
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class ReadAloud(Part):
    template = "fam/read_aloud.html"
    identity: str


@dataclass(frozen=True, slots=True)
class Branch(Part):
    """A player and everyone below them. `identity` is empty until the game is over."""

    template = "fam/branch.html"
    person: Person
    adoptees: tuple["Branch", ...]
    identity: str = ""

    @property
    def size(self) -> int:
        return 1 + sum(adoptee.size for adoptee in self.adoptees)

    @property
    def depth(self) -> int:
        return 1 + max((adoptee.depth for adoptee in self.adoptees), default=0)


@dataclass(frozen=True, slots=True)
class Family(Part):
    template = "fam/family.html"
    head: Branch
    lit: bool = False


@dataclass(frozen=True, slots=True)
class Street(Part):
    """Families side by side."""

    template = "fam/street.html"
    families: tuple[Family, ...]

    @property
    def grown(self) -> tuple[Family, ...]:
        return tuple(family for family in self.families if family.head.adoptees)

    @property
    def lone(self) -> tuple[Family, ...]:
        return tuple(family for family in self.families if not family.head.adoptees)


def branch(
    families: Families, seat: Seat, people: People, revealed: Mapping[Seat, str] | None = None
) -> Branch:
    below = tuple(branch(families, child, people, revealed) for child in families.adoptees(seat))
    return Branch(people[seat], below, revealed[seat] if revealed else "")


def street(
    families: Families,
    people: People,
    lit: tuple[Seat, ...],
    revealed: Mapping[Seat, str] | None = None,
) -> Street:
    """All Families, largest first."""
    all = (Family(branch(families, h, people, revealed), h in lit) for h in families.heads)
    return Street(tuple(sorted(all, key=lambda family: -family.head.size)))


def own_family(families: Families, seat: Seat, people: People) -> Street:
    return Street((Family(branch(families, families.head_of(seat), people)),))


def reminders(cast: Cast, viewer: Viewer) -> Parts:
    """A player's own identity, face down, and any that have gone out of play."""
    notes = tuple(Note(_("Out of play: %(name)s", name=name)) for name in cast.out_of_play)
    if viewer.me is None:
        return notes
    mine = Secret(_("Hold to see who you are"), _("You are"), cast.identities[viewer.me], True)
    return (mine, *notes)
