"""The Family tree laid out top-down: leaves side by side, each parent centred above its own."""

from dataclasses import dataclass
from itertools import count

import regex

from games.fam.screens.parts import Branch, Street
from rooms.contract.table import Person

COLUMN, ROW, MARGIN, TOP = 240, 200, 60, 230
NARROWEST = 900
PALETTE = ("#ffc53d", "#ff8a6b", "#7cc4ff", "#3ddc97", "#d6a5ff", "#ffa6d1", "#b8e666")
_TEXT_WIDTH = COLUMN - 24


@dataclass(frozen=True)
class Leaf:
    x: int
    y: int
    person: Person
    identity: str
    crowned: bool

    @property
    def fill(self) -> str:
        return PALETTE[self.person.colour]

    @property
    def name_size(self) -> int:
        return _fitted(self.person.name, 28)

    @property
    def identity_size(self) -> int:
        return _fitted(self.identity, 20)


@dataclass(frozen=True)
class Poster:
    width: int
    height: int
    leaves: tuple[Leaf, ...]
    lines: tuple[str, ...]

    @property
    def middle(self) -> int:
        return self.width // 2


def lay_out(street: Street) -> Poster:
    tips = sum(_tips(family.head) for family in street.families)
    width = max(tips * COLUMN + 2 * MARGIN, NARROWEST)
    columns = count((width - (tips - 1) * COLUMN) // 2, COLUMN)
    leaves: list[Leaf] = []
    lines: list[str] = []

    def place(branch: Branch, y: int, crowned: bool = False) -> int:
        below = [place(adoptee, y + ROW) for adoptee in branch.adoptees]
        x = (below[0] + below[-1]) // 2 if below else next(columns)
        leaves.append(Leaf(x, y, branch.person, branch.identity, crowned))
        lines.extend(f"M{x} {y + 108}v24H{child}V{y + ROW - 40}" for child in below)
        return x

    for family in street.families:
        place(family.head, TOP, family.lit)
    depth = max(family.head.depth for family in street.families)
    return Poster(width, TOP + depth * ROW - 20, tuple(leaves), tuple(lines))


def _tips(branch: Branch) -> int:
    return sum(map(_tips, branch.adoptees)) or 1


def _fitted(text: str, largest: int) -> int:
    """A font size at which `text` fits its column. An SVG can't measure, so this errs small."""
    narrow = len(regex.findall(r"(?![mw])[\p{Ll}\s\p{P}]", text))
    ems = 0.6 * narrow + 1.1 * (len(regex.findall(r"\X", text)) - narrow)
    return min(largest, int(_TEXT_WIDTH / max(ems, 1)))
