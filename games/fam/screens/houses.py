"""The Families as the TV shows them: houses during play, and mansions with trees at the end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil

from games.fam.families import Families
from games.fam.screens.branches import Grid, grid
from games.fam.screens.parts import Branch, Family, Street, street, trees
from games.fam.state import Asking, Play
from rooms.contract.parts import Part
from rooms.contract.sharing import shared
from rooms.contract.table import People, Person, Seat

_SHORT_NAME = 11
# The percentage of a TV's width that a player takes with their name below their face, and beside
# it. The second pair is for names with a long word. mansions.css has the same figures.
_CELLS, _WIDE_CELLS = (12.5, 20), (20, 25)
_UPRIGHT_FLOORS, _SIDEWAYS_FLOORS, _LONE_ROWS = 3, 4, 3
_MOST_UPRIGHT = 3


@dataclass(frozen=True, slots=True)
class Windows(Part):
    """The people in a house. It is a part of its own since most moves leave it as it was."""

    template = "fam/windows.html"
    head: Branch
    newcomers: tuple[Person, ...]
    turn: int

    @property
    def cache_slot(self) -> Seat:
        return self.head.person.seat


@dataclass(frozen=True, slots=True)
class House(Family):
    """A Family with its Head at the top window.

    `caller` is knocking at the door, and the van has just brought `newcomers`. `turn` numbers
    the guess that brought either about, so that each is animated once.
    """

    template = "fam/house.html"
    caller: Person | None = None
    newcomers: tuple[Person, ...] = ()
    turn: int = 0

    @property
    def cache_slot(self) -> Seat | None:
        return None if self.lit or self.caller else self.head.person.seat

    @property
    def windows(self) -> Windows:
        return Windows(self.head, self.newcomers, self.turn if self.newcomers else 0)


@dataclass(frozen=True, slots=True)
class Mansion(Family):
    """A house cut open to show its Family tree. If `upright`, names are below their faces."""

    upright: bool = False

    @property
    def grid(self) -> Grid:
        return grid(self.head, self.across, _UPRIGHT_FLOORS if self.upright else _SIDEWAYS_FLOORS)

    @property
    def look(self) -> str:
        return "mansion upright" if self.upright else "mansion sideways"


def houses(families: Families, people: People, lit: tuple[Seat, ...]) -> Street:
    """Returns a house for each Family, with the lights on for the Heads in `lit`."""
    built, long_names = _unlit(families, people)
    return Street(tuple((built | _lit(built, lit)).values()), "houses", long_names)


def in_play(state: Play, people: People) -> Street:
    """Returns the houses, with whoever is at a door and whoever has just moved in."""
    turn, answered = state.turn, state.answered
    built, long_names = _unlit(state.families, people)
    busy = _lit(built, (turn.guesser,))
    if answered and answered.correct and (head := answered.asking.guesser) in built:
        adopted = tuple(people[seat] for seat in answered.families.members(answered.asking.asked))
        busy[head] = replace(busy.get(head, built[head]), newcomers=adopted, turn=answered.number)
    if isinstance(turn, Asking):
        busy[turn.asked] = replace(built[turn.asked], caller=people[turn.guesser], turn=state.turns)
    return Street(tuple((built | busy).values()), "houses", long_names)


def _lit(built: Mapping[Seat, House], heads: tuple[Seat, ...]) -> dict[Seat, House]:
    return {head: replace(built[head], lit=True) for head in heads if head in built}


@shared
def _unlit(families: Families, people: People) -> tuple[dict[Seat, House], bool]:
    """Returns each Head's house, and whether names are long, which makes them taller."""
    long_names = _longest_name(families, people) > _SHORT_NAME
    built = {}
    for head, tree in trees(families, people).items():
        windows = tree.size - 1
        across = min(ceil(windows / 3), 4) if long_names else ceil(windows / 2)
        built[head] = House(tree, False, across)
    return built, long_names


def mansions(
    families: Families, people: People, winners: tuple[Seat, ...], revealed: Mapping[Seat, str]
) -> Street:
    """Returns each Family's whole tree, in the roomiest layout that its share of a TV allows."""
    words = (word for seat in families.seats for word in people[seat].name.split())
    long_names = max(map(_width, words)) > _SHORT_NAME
    upright, sideways = _WIDE_CELLS if long_names else _CELLS
    everyone = street(families, people, winners, revealed, masked=True)
    lone, sizes = len(everyone.lone), [family.head.size for family in everyone.grown]
    wanted = sum(upright if size <= _MOST_UPRIGHT else sideways * ceil(size / 3) for size in sizes)
    rows = ceil(lone / max(1, (100 - wanted) // upright))
    lone_across = ceil(lone / min(rows, _LONE_ROWS)) if lone else 0
    built = []
    for family in everyone.families:
        share = (100 - lone_across * upright) * family.head.size / max(sum(sizes), 1)
        is_upright = family.head.size <= _MOST_UPRIGHT or share < 2 * sideways
        across = max(1, int(share / (upright if is_upright else sideways)))
        built.append(Mansion(family.head, family.lit, across, is_upright))
    return Street(tuple(built), "estate", long_names, lone_across)


def _width(word: str) -> float:
    """Estimates a word's width in ordinary letters."""
    return len(word) + sum(map(str.isupper, word[1:])) / 2


def _longest_name(families: Families, people: People) -> int:
    return max((len(people[seat].name) for seat in families.seats), default=0)
