"""Lays out the Family tree poster, top-down, with each parent centred above its adoptees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

import regex

from games.fam.screens.parts import Branch, Street
from rooms.contract.table import Person

COLUMN, MARGIN, TOP = 260, 90, 350
NARROWEST = 900
NAME_SIZE, IDENTITY_SIZE = 26, 20
_TEXT_WIDTH = COLUMN - 20
_HERRING_WIDTH = COLUMN - 75
_LINE_HEIGHT = 1.2
_FACE = 56  # From the middle of an animal's disc to just past its edge.
_BETWEEN_ROWS = 70
_TRUNK = 280
_FOLIAGE = 90  # From the middle of an outermost fruit to the side of its canopy.


@dataclass(frozen=True)
class Line:
    """One line of text, `y` below the middle of its player's disc."""

    text: str
    y: int
    size: int
    is_name: bool


@dataclass(frozen=True)
class Leaf:
    x: int
    y: int
    person: Person
    caption: tuple[Line, ...]
    crowned: bool = False

    @property
    def label_width(self) -> int:
        widest = max(_ems(line.text) * line.size for line in self.caption)
        return min(round(widest), _TEXT_WIDTH) + 14


@dataclass(frozen=True)
class Canopy:
    """The box that one Family's foliage fills."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Herring:
    """A red herring, which hangs from a line at the height `y`."""

    x: int
    y: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Poster:
    """Trees stand at the height `ground`, and the heading above any leavers at `leavers_at`."""

    width: int
    height: int
    leaves: tuple[Leaf, ...]
    lines: tuple[str, ...]
    canopies: tuple[Canopy, ...]
    ground: int
    leavers_at: int | None = None
    herrings: tuple[Herring, ...] = ()

    @property
    def middle(self) -> int:
        return self.width // 2


def lay_out(street: Street, leavers: Sequence[Branch] = (), herrings: Sequence[str] = ()) -> Poster:
    poster = _trees(street, leavers)
    return _with_herrings(poster, herrings) if herrings else poster


def _with_herrings(poster: Poster, names: Sequence[str]) -> Poster:
    """Hangs the red herrings below everything else."""
    hung = tuple(
        Herring(x, poster.height + 40, tuple(_wrap(name, _HERRING_WIDTH / IDENTITY_SIZE)))
        for x, name in zip(_columns(len(names), poster.width), names, strict=False)
    )
    tallest = max(len(herring.lines) for herring in hung)
    return replace(poster, height=poster.height + 150 + 24 * tallest, herrings=hung)


def _trees(street: Street, leavers: Sequence[Branch]) -> Poster:
    heads = [family.head for family in street.families]
    everyone = [branch for head in (*heads, *leavers) for branch in head.everyone]
    captions = {branch.person.seat: _caption(branch) for branch in everyone}
    row = max(caption[-1].y for caption in captions.values()) + _BETWEEN_ROWS + _FACE
    tips = sum(head.tips for head in heads)
    width = max(max(tips, len(leavers)) * COLUMN + 2 * MARGIN, NARROWEST)
    columns = _columns(tips, width)
    leaves: list[Leaf] = []
    lines: list[str] = []

    def place(branch: Branch, y: int, crowned: bool = False) -> int:
        below = [place(adoptee, y + row) for adoptee in branch.adoptees]
        x = (below[0] + below[-1]) // 2 if below else next(columns)
        caption = captions[branch.person.seat]
        leaves.append(Leaf(x, y, branch.person, caption, crowned))
        start, end = y + caption[-1].y, y + row - _FACE
        lines.extend(f"M{x} {start}C{x} {end} {child} {start} {child} {end + 8}" for child in below)
        return x

    canopies = []
    for family in street.families:
        place(family.head, TOP, family.lit)
        across = [leaf.x for leaf in leaves[-family.head.size :]]
        left, right = min(across) - _FOLIAGE, max(across) + _FOLIAGE
        canopies.append(Canopy(left, TOP - _FACE, right - left, family.head.depth * row - _FACE))
    ground = TOP + max(head.depth for head in heads) * row - 2 * _FACE + _TRUNK
    y = ground + 2 * _BETWEEN_ROWS + _FACE
    for x, leaver in zip(_columns(len(leavers), width), leavers, strict=False):
        leaves.append(Leaf(x, y, leaver.person, captions[leaver.person.seat]))
    height, leavers_at = (y + row - _FACE, ground + 100) if leavers else (ground + 90, None)
    return Poster(width, height, tuple(leaves), tuple(lines), tuple(canopies), ground, leavers_at)


def _columns(wanted: int, width: int) -> Iterator[int]:
    return count((width - (wanted - 1) * COLUMN) // 2, COLUMN)


def _caption(branch: Branch) -> tuple[Line, ...]:
    lines: list[Line] = []
    y = _FACE
    for text, size in (branch.person.name, NAME_SIZE), (branch.identity, IDENTITY_SIZE):
        for line in _wrap(text, _TEXT_WIDTH / size):
            y += round(size * _LINE_HEIGHT)
            lines.append(Line(line, y, size, is_name=size == NAME_SIZE))
    return tuple(lines)


def _wrap(text: str, most_ems: float) -> list[str]:
    """Breaks at spaces, and inside a word only if it is wider than a whole line.

    `textwrap` counts code points, which would split an emoji and overfill a line of wide letters.
    """
    lines = [""]
    for word in text.split():
        if _ems(f"{lines[-1]} {word}".strip()) <= most_ems:
            lines[-1] = f"{lines[-1]} {word}".strip()
            continue
        lines.append("")
        for letter in regex.findall(r"\X", word):
            if _ems(lines[-1] + letter) > most_ems:
                lines.append("")
            lines[-1] += letter
    return [line for line in lines if line]


def _ems(text: str) -> float:
    """Estimates a width, generously, since a script that the font lacks is drawn in any other."""
    narrow = len(regex.findall(r"(?![mw])[\p{Ll}\s\p{P}]", text))
    return 0.6 * narrow + 1.1 * (len(regex.findall(r"\X", text)) - narrow)
