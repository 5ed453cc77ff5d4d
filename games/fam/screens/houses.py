"""The Families as the TV shows them: houses during play, and mansions with trees at the end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from games.fam.families import Families
from games.fam.screens.branches import Grid, grid
from games.fam.screens.parts import Family, Street, street, trees
from games.fam.state import Asking, Play
from rooms.contract.table import People, Person, Seat

_SHORT_NAME = 11
# The percentage of a TV's width that a player takes with their name below their face, and beside
# it. The second pair is for names with a long word. mansions.css has the same figures.
_CELLS, _WIDE_CELLS = (12.5, 20), (20, 25)
_UPRIGHT_FLOORS, _SIDEWAYS_FLOORS, _LONE_ROWS = 3, 4, 3
_MOST_UPRIGHT = 3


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
    """Returns a house for each Family. Long names make them taller, and not wider."""
    long_names = _longest_name(families, people) > _SHORT_NAME
    built = []
    for head, tree in trees(families, tuple(people.values())).items():
        windows = tree.size - 1
        across = min(ceil(windows / 3), 4) if long_names else ceil(windows / 2)
        built.append(House(tree, head in lit, across))
    return Street(tuple(built), "houses", long_names)


def in_play(state: Play, people: People) -> Street:
    """Returns the houses, with whoever is at a door and whoever has just moved in."""
    turn, answered = state.turn, state.answered

    def busy(family: Family) -> Family:
        head = family.head.person.seat
        house = partial(House, family.head, family.lit, family.across)
        if isinstance(turn, Asking) and turn.asked == head:
            return house(caller=people[turn.guesser], turn=state.turns)
        if answered and answered.correct and answered.asking.guesser == head:
            adopted = answered.families.members(answered.asking.asked)
            return house(newcomers=tuple(people[seat] for seat in adopted), turn=answered.number)
        return family

    quiet = houses(state.families, people, (turn.guesser,))
    return replace(quiet, families=tuple(map(busy, quiet.families)))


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
