"""The parts that only FAM draws: identity cards and Family trees."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from games.fam.families import Families
from games.fam.screens.branches import Grid, grid
from games.fam.state import Cast, Row
from rooms.contract.parts import Input, Note, Part, Parts, Secret, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import People, Person, Seat, Viewer
from rooms.contract.words import _

_LAST_BEAT = 14  # The stylesheet has a class for each beat of the unmasking.
_ROWS_ON_A_PHONE = 5


@dataclass(frozen=True, slots=True)
class CardRows(Input):
    template = "fam/card.html"
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class ReadAloud(Part):
    template = "fam/read_aloud.html"
    identity: str


@dataclass(frozen=True, slots=True)
class Branch:
    """A player and everyone below them.

    `identity` is empty until the game is over. Any mask then comes off on the beat `unmasked`.
    """

    person: Person
    adoptees: tuple["Branch", ...]
    identity: str = ""
    unmasked: int | None = None
    size: int = field(init=False, compare=False)
    depth: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", 1 + sum([each.size for each in self.adoptees]))
        object.__setattr__(self, "depth", 1 + max([0] + [each.depth for each in self.adoptees]))

    @property
    def everyone(self) -> list["Branch"]:
        return [self, *(each for adoptee in self.adoptees for each in adoptee.everyone)]


@dataclass(frozen=True, slots=True)
class Family(Part):
    """A Family as fruit on a tree, at most `across` side by side."""

    template = "fam/family.html"
    head: Branch
    lit: bool = False
    across: int = 0

    @property
    def look(self) -> str:
        return "fruit-tree"

    @property
    def grid(self) -> Grid:
        return grid(self.head, self.across, _ROWS_ON_A_PHONE)


@dataclass(frozen=True, slots=True)
class Neighbour(Family):
    """A Family in as little markup as will do, since each phone is sent them all."""

    template = "fam/neighbour.html"

    @property
    def cache_slot(self) -> Seat:
        return self.head.person.seat


@dataclass(frozen=True, slots=True)
class Street(Part):
    """Families side by side. In an `estate`, those of one stand `lone_across` in a row."""

    template = "fam/street.html"
    is_html_cached = False
    families: tuple[Family, ...]
    look: Literal["orchard", "houses", "estate", "neighbours"] = "orchard"
    long_names: bool = False
    lone_across: int = 0

    @property
    def cache_slot(self) -> Seat | None:
        return self.families[0].head.person.seat if len(self.families) == 1 else None

    @property
    def grown(self) -> tuple[Family, ...]:
        return tuple(family for family in self.families if family.head.adoptees)

    @property
    def lone(self) -> tuple[Family, ...]:
        return tuple(family for family in self.families if not family.head.adoptees)


def street(
    families: Families,
    people: People,
    lit: tuple[Seat, ...],
    revealed: Mapping[Seat, str] | None = None,
    *,
    masked: bool = False,
) -> Street:
    """Returns all the Families, largest first. Those whose Heads are in `lit` are highlighted."""
    grown = _trees(families, people, revealed or {}, _beats(families) if masked else {})
    return Street(tuple(_fruit_tree(tree, head in lit) for head, tree in grown.items()))


def _fruit_tree(head: Branch, lit: bool = False) -> Family:
    """Hangs as many side by side as a narrow phone has room for, going by the longest word."""
    name = max(len(word) for each in head.everyone for word in each.person.name.split())
    identity = max((len(w) for each in head.everyone for w in each.identity.split()), default=0)
    if name > 12 or identity > 11:
        return Family(head, lit, 2)
    return Family(head, lit, 3 if head.identity or name > 8 or head.size < 8 else 4)


def own_families(families: Families, people: People) -> Mapping[Seat, Street]:
    """Returns each player's own Family, as their phone shows it."""
    streets = {head: Street((_fruit_tree(tree),)) for head, tree in trees(families, people).items()}
    return {seat: streets[families.head_of(seat)] for seat in families.seats}


def all_families(families: Families, people: People) -> Sheet:
    """Returns a sheet of every Family, for a table with no TV."""
    title, neighbours = _("All the Families"), map(Neighbour, trees(families, people).values())
    return Sheet(title, title, (Street(tuple(neighbours), "neighbours"),))


@shared
def trees(families: Families, people: People) -> Mapping[Seat, Branch]:
    """Returns each Head's tree, largest first, with no identities."""
    return _trees(families, people, {}, {})


def _trees(
    families: Families, people: People, identities: Mapping[Seat, str], beats: Mapping[Seat, int]
) -> Mapping[Seat, Branch]:
    def branch(seat: Seat) -> Branch:
        below = tuple(map(branch, families.adoptees(seat)))
        return Branch(people[seat], below, identities.get(seat, ""), beats.get(seat))

    largest_first = sorted(map(branch, families.heads), key=lambda tree: -tree.size)
    return {tree.person.seat: tree for tree in largest_first}


def _beats(families: Families) -> Mapping[Seat, int]:
    """Spreads the unmasking over its beats, so that the Head of the largest Family is last."""
    order = [
        seat
        for members in sorted(map(families.members, families.heads), key=len)
        for seat in reversed(members)
    ]
    return {seat: _LAST_BEAT * (n + 1) // len(order) for n, seat in enumerate(order)}


def reminders(cast: Cast, viewer: Viewer) -> Parts:
    """Returns a player's own identity, face down, and any that have gone out of play."""
    notes = tuple(
        Note(_("Out of play: %(name)s", name=name)) for name in map(cast.shown, cast.out_of_play)
    )
    if viewer.me is None:
        return notes
    return (_face_down(cast.identities[viewer.me]), *notes)


@lru_cache(maxsize=2048)
def _face_down(identity: str) -> Secret:
    return Secret(_("Hold to see who you are"), _("You are"), identity, small=True)


def successions(cast: Cast, viewer: Viewer, people: People) -> Parts:
    """Returns a note for each identity that has passed from a leaver to their successor."""
    notes = []
    for left, heir in cast.succeeded:
        if heir == viewer.me:
            # Translators: `left` is the name of a player who has gone.
            text = _(
                "%(left)s left, and their identity is yours now. Look at it.", left=people[left]
            )
            notes.append(Note(text, "warning"))
        elif heir in cast.identities:
            text = _(
                "%(heir)s has taken over %(left)s’s identity.", heir=people[heir], left=people[left]
            )
            notes.append(Note(text))
    return tuple(notes)
