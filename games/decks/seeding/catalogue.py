"""Reads the decks that come with Parlour from their CSV files."""

import csv
import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from games.decks.cells import yes
from games.decks.entries import AnEntry, CardEntry, IdentityEntry, PairEntry
from games.decks.parsing.reader import read
from games.decks.parsing.shapes import CARDS, IDENTITIES, PAIRS, Shape
from games.decks.parsing.table import Choices

FOLDER = Path(__file__).parents[1] / "shipped"  # It has a folder for each language.


@dataclass(frozen=True)
class ShippedPack:
    file: str
    name: str
    for_children: bool
    opt_in: bool
    pairs: list[PairEntry]


@dataclass(frozen=True)
class ShippedCategory:
    file: str
    name: str
    identities: list[IdentityEntry]


@dataclass(frozen=True)
class ShippedChange:
    kind: str
    group: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.group}:{self.old}>{self.new}"


@dataclass(frozen=True)
class Catalogue:
    """One language's decks."""

    packs: list[ShippedPack]
    card_categories: list[str]  # One name for each row of a card, in order.
    cards: list[CardEntry]
    challenges: list[ShippedCategory]
    # Names on adults' cards that children know too, for a Challenge in a card's category.
    childrens_names: list[IdentityEntry] = field(default_factory=list)
    changes: list[ShippedChange] = field(default_factory=list)


def language_folders(folder: Path = FOLDER) -> list[Path]:
    return sorted(index.parent for index in folder.glob("*/packs.csv"))


def edition(folder: Path) -> str:
    """Returns a hash of the shipped files, which changes whenever one of them does."""
    files = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.csv")))
    return hashlib.sha256(files).hexdigest()


def read_catalogue(folder: Path) -> Catalogue:
    categories = _index(folder / "categories.csv")
    names, changes = folder / "childrens-names.csv", folder / "changes.csv"
    return Catalogue(
        packs=[
            ShippedPack(
                pack["file"],
                pack["name"],
                yes(pack["for_children"]),
                yes(pack.get("opt_in") or ""),
                _entries(folder / "pairs" / f"{pack['file']}.csv", PAIRS),
            )
            for pack in _index(folder / "packs.csv")
        ],
        card_categories=[category["name"] for category in categories if not category["file"]],
        cards=_entries(folder / "cards.csv", CARDS),
        challenges=[
            ShippedCategory(
                category["file"],
                category["name"],
                _entries(folder / "identities" / f"{category['file']}.csv", IDENTITIES),
            )
            for category in categories
            if category["file"]
        ],
        childrens_names=_entries(names, IDENTITIES) if names.exists() else [],
        changes=[ShippedChange(**row) for row in _index(changes)] if changes.exists() else [],
    )


def _index(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def _entries(path: Path, shape: Shape[AnEntry]) -> list[AnEntry]:
    """Returns a file's good rows. Bad ones are skipped, so that they can't stop a server."""
    choices = Choices(first_line=2, separator="comma", encoding="utf-8")
    return read(path.read_bytes(), shape, choices).entries
