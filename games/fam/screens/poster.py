"""Lays out the Family tree poster, with each tree on a grid as branches.py arranges it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

import regex

from games.fam.screens.branches import CELL, GAP, grid
from games.fam.screens.parts import Branch, Street
from rooms.contract.table import Person

COLUMN, MARGIN, TOP = 260, 90, 200
NARROWEST = 900
NAME_SIZE, IDENTITY_SIZE = 26, 20
_TEXT_WIDTH = COLUMN - 20
_HERRING_WIDTH = COLUMN - 75
_HEADING_MARGIN = 60
_LINE_HEIGHT = 1.2
_FACE = 56  # From the middle of an animal's disc to just past its edge.
_BETWEEN_ROWS = 70
_TRUNK = 280
_FOLIAGE = 70  # Between the grids of two trees.
_MOST_ACROSS, _MOST_ROWS = 5, 5
_NARROW = regex.compile(r"(?![mwжмфшщыю\p{ea=W}\p{ea=F}])[\p{Ll}\s\p{P}]")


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
class Tree:
    """The box of one Family's grid, and its lines, which are drawn `scale` times their own size."""

    x: int
    y: int
    width: int
    height: int
    lines: tuple[str, ...]
    scale: float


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
    trees: tuple[Tree, ...]
    ground: int
    leavers_at: int | None = None
    herrings: tuple[Herring, ...] = ()

    @property
    def middle(self) -> int:
        return self.width // 2

    def size_to_fit(self, heading: str, largest: int) -> int:
        """Returns the font size at which a heading stays between the margins."""
        return min(largest, round((self.width - 2 * _HEADING_MARGIN) / _ems(heading)))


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
    tallest = max(caption[-1].y for caption in captions.values()) + _FACE + IDENTITY_SIZE
    cell = max(COLUMN, tallest * CELL // (CELL - GAP))
    grids = [grid(head, _MOST_ACROSS, _MOST_ROWS) for head in heads]
    orchard = sum(each.across * cell + _FOLIAGE for each in grids) - _FOLIAGE
    width = max(max(orchard, len(leavers) * COLUMN) + 2 * MARGIN, NARROWEST)
    crowns_end = TOP + max(each.rows for each in grids) * cell
    left, leaves, trees = (width - orchard) // 2, list[Leaf](), list[Tree]()
    for family, laid_out in zip(street.families, grids, strict=True):
        top, lines = crowns_end - laid_out.rows * cell, tuple(line.path for line in laid_out.lines)
        trees.append(Tree(left, top, laid_out.across * cell, crowns_end - top, lines, cell / CELL))
        for branch in (*family.head.everyone[1:], family.head):
            seat, crowned = branch.person.seat, family.lit and branch is family.head
            across, down = laid_out.spots[seat]
            x, y = left + across * cell // 2, top + (down - 1) * cell + cell * GAP // CELL + _FACE
            leaves.append(Leaf(x, y, branch.person, captions[seat], crowned))
        left += laid_out.across * cell + _FOLIAGE
    ground = crowns_end + _TRUNK
    y = ground + 2 * _BETWEEN_ROWS + _FACE
    for x, leaver in zip(_columns(len(leavers), width), leavers, strict=False):
        leaves.append(Leaf(x, y, leaver.person, captions[leaver.person.seat]))
    height, leavers_at = (y + tallest, ground + 100) if leavers else (ground + 90, None)
    return Poster(width, height, tuple(leaves), tuple(trees), ground, leavers_at)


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
    return sum(map(_letter_ems, regex.findall(r"\X", text)))


def _letter_ems(letter: str) -> float:
    if regex.match(r"\p{Devanagari}", letter):
        # One of these is a whole syllable, whose consonants and vowel signs stand side by side.
        consonants, signs = (len(regex.findall(kind, letter)) for kind in (r"\P{M}", r"\p{Mc}"))
        return 0.8 * consonants + 0.35 * signs
    if regex.match(r"(?![سشصض])\p{Arabic}", letter):
        return 0.65
    return 0.6 if _NARROW.match(letter) else 1.1
