"""The decks that come with Parlour, as their files describe them."""

import csv
from dataclasses import dataclass
from pathlib import Path

from games.decks.entries import PairEntry

FOLDER = Path(__file__).parent / "shipped"


@dataclass(frozen=True)
class IdentityEntry:
    name: str


@dataclass(frozen=True)
class CardEntry:
    names: tuple[str, ...]
    for_children: bool


@dataclass(frozen=True)
class ShippedPack:
    file: str
    name: str
    for_children: bool
    pairs: list[PairEntry]


@dataclass(frozen=True)
class ShippedCategory:
    file: str
    name: str
    identities: list[IdentityEntry]


@dataclass(frozen=True)
class Catalogue:
    packs: list[ShippedPack]
    card_categories: list[str]
    cards: list[CardEntry]
    challenges: list[ShippedCategory]


def _rows(path: Path) -> list[list[str]]:
    return [row for row in csv.reader(path.read_text("utf-8").splitlines()) if row][1:]


def read_catalogue(folder: Path = FOLDER) -> Catalogue:
    categories = _rows(folder / "categories.csv")
    return Catalogue(
        [
            ShippedPack(
                file,
                name,
                bool(young),
                [
                    PairEntry(0, r[0], r[1], r[2], r[3], bool(r[4]))
                    for r in _rows(folder / "pairs" / f"{file}.csv")
                ],
            )
            for file, name, young in _rows(folder / "packs.csv")
        ],
        [name for name, file in categories if not file],
        [CardEntry(tuple(r[:5]), bool(r[5])) for r in _rows(folder / "cards.csv")],
        [
            ShippedCategory(
                file,
                name,
                [IdentityEntry(r[0]) for r in _rows(folder / "identities" / f"{file}.csv")],
            )
            for name, file in categories
            if file
        ],
    )
