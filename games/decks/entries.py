"""The validated rows of an imported list. Building one from bad cells raises `Refused`."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self, TypeVar

from games import languages
from games.decks.cells import alternatives, text, yes
from games.decks.limits import LONGEST_GROUP, LONGEST_IDENTITY, LONGEST_MEANING, LONGEST_WORD
from games.decks.quoting import quote
from games.models import Slot
from games.models.language import Country
from games.spelling import fold, pair_key
from rooms.contract.moves import Refused
from rooms.contract.words import _


@dataclass(frozen=True, slots=True)
class Entry:
    line: int


AnEntry = TypeVar("AnEntry", bound=Entry, covariant=True)


@dataclass(frozen=True, slots=True)
class DeckEntry(Entry):
    """A pair, identity or card, which the site's decks keep by language."""

    language: str = field(default="", kw_only=True)  # Empty unless the list says.
    known_in: str = field(default="", kw_only=True)


def _audience(cells: Mapping[str, str]) -> dict[str, str]:
    """Returns a row's values for the fields of `DeckEntry`."""
    country = cells["known_in"].strip().lower()
    if country and country not in Country.values:
        raise Refused(
            _(
                "%(cell)s is not a country that can be marked. They are: %(countries)s.",
                cell=quote(cells["known_in"]),
                countries=", ".join(Country.values),
            )
        )
    return {"language": language_code(cells["deck_language"]), "known_in": country}


def language_code(cell: str) -> str:
    """Validates the code of a deck's language, in any case. An empty one stays empty."""
    code = cell.strip().lower().replace("_", "-")
    if code and code not in (codes := dict(languages.choices())):
        raise Refused(
            _(
                "%(cell)s is not a deck’s language. They are: %(languages)s.",
                cell=quote(cell),
                languages=", ".join(codes),
            )
        )
    return code


@dataclass(frozen=True, slots=True)
class PairEntry(DeckEntry):
    key: str
    word: str
    decoy: str
    word_also: str
    decoy_also: str
    hard_to_rhyme: bool
    retired: bool
    pack: str
    pack_for_children: bool
    pack_retired: bool
    pack_opt_in: bool = False

    @classmethod
    def from_cells(cls, line: int, cells: Mapping[str, str]) -> Self:
        cells = defaultdict(str, cells)
        word, decoy = text(cells["word"], LONGEST_WORD), text(cells["decoy"], LONGEST_WORD)
        if not word and not decoy:
            raise Refused(_("There are no words."))
        if not word or not decoy:
            raise Refused(_("%(word)s has no second word.", word=quote(word or decoy)))
        if fold(word) == fold(decoy):
            raise Refused(_("%(word)s is the same word twice.", word=quote(word)))
        return cls(
            line,
            pair_key(word, decoy),
            word,
            decoy,
            word_also=alternatives(cells["word_also"], decoy),
            decoy_also=alternatives(cells["decoy_also"], word),
            hard_to_rhyme=yes(cells["hard_to_rhyme"]),
            retired=yes(cells["retired"]),
            pack=text(cells["pack"], LONGEST_GROUP),
            pack_for_children=yes(cells["pack_for_children"]),
            pack_retired=yes(cells["pack_retired"]),
            pack_opt_in=yes(cells["pack_opt_in"]),
            **_audience(cells),
        )

    def __str__(self) -> str:
        return f"{self.word} / {self.decoy}"


@dataclass(frozen=True, slots=True)
class WordEntry(Entry):
    key: str
    word: str
    meaning: str

    @classmethod
    def from_cells(cls, line: int, cells: Mapping[str, str]) -> Self:
        if not (word := text(cells.get("word", ""), LONGEST_WORD)):
            raise Refused(_("There is no word."))
        return cls(line, fold(word), word, text(cells.get("meaning", ""), LONGEST_MEANING))


@dataclass(frozen=True, slots=True)
class IdentityEntry(DeckEntry):
    key: str
    name: str
    for_children: bool
    retired: bool
    category: str
    slot: str  # Its category's row on a card, if any.
    category_retired: bool

    @classmethod
    def from_cells(cls, line: int, cells: Mapping[str, str]) -> Self:
        cells = defaultdict(str, cells)
        if not (name := text(cells["name"], LONGEST_IDENTITY)):
            raise Refused(_("There is no name."))
        row = cells["row_on_a_card"]
        if row and row not in Slot.values:
            raise Refused(
                _(
                    "%(row)s is not a row on a card. They are: %(rows)s.",
                    row=quote(row),
                    rows=", ".join(Slot.values),
                )
            )
        return cls(
            line,
            fold(name),
            name,
            for_children=yes(cells["for_children"]),
            retired=yes(cells["retired"]),
            category=text(cells["category"], LONGEST_GROUP),
            slot=row,
            category_retired=yes(cells["category_retired"]),
            **_audience(cells),
        )

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class CardEntry(DeckEntry):
    names: tuple[str, ...]  # In the order of `Slot`.
    for_children: bool
    retired: bool

    @classmethod
    def from_cells(cls, line: int, cells: Mapping[str, str]) -> Self:
        cells = defaultdict(str, cells)
        names = tuple(text(cells[slot], LONGEST_IDENTITY) for slot in Slot.values)
        for name, label in zip(names, Slot.labels, strict=True):
            if not name:
                raise Refused(_("The card’s “%(row)s” is missing.", row=str(label)))
        if len(set(map(fold, names))) < len(names):
            raise Refused(_("The card has the same name twice."))
        return cls(
            line, names, yes(cells["for_children"]), yes(cells["retired"]), **_audience(cells)
        )

    def __str__(self) -> str:
        return ", ".join(self.names)
