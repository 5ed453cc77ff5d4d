"""The kinds of list, and the columns that each may have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.decks.entries import AnEntry, CardEntry, IdentityEntry, PairEntry, WordEntry
from games.decks.limits import MOST_COLUMNS
from games.decks.parsing import headings
from games.decks.parsing.headings import heading_key, named
from games.models import Slot
from games.spelling import fold


@dataclass(frozen=True)
class Field:
    name: str  # Its heading in an export.
    label: StrOrPromise
    also_called: frozenset[str] = frozenset()
    printed: bool = True  # Whether exports to stdout have it. Scripts rely on those columns.

    def answers_to(self, key: str) -> bool:
        return key in self.also_called or key == self.key

    @cached_property
    def key(self) -> str:
        return fold(self.name)


@dataclass(frozen=True)
class Shape(Generic[AnEntry]):
    """The columns of one kind of list, and how to build an entry from a row of it."""

    required: tuple[Field, ...]
    optional: tuple[Field, ...]
    build: Callable[[int, Mapping[str, str]], AnEntry]
    group: str = ""  # The field that names an entry's pack or category.
    defines: bool = False  # Whether the second field is a phrase that explains the first.

    @property
    def required_names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.required)

    @property
    def fields(self) -> tuple[Field, ...]:
        return self.required + self.optional

    @property
    def field_names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields)

    @property
    def printed_names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields if field.printed)

    def is_header(self, cells: Sequence[str]) -> bool:
        keys = [heading_key(cell) for cell in cells[:MOST_COLUMNS]]
        if headings.PLAYABLE.issuperset(filter(None, keys)):
            return False
        return all(any(map(field.answers_to, keys)) for field in self.required)

    def hints_at_header(self, cell: str) -> bool:
        key = heading_key(cell)
        return (
            key in headings.UNUSED
            or key in headings.PERHAPS
            or any(field.answers_to(key) for field in self.fields)
            or headings.mentions_word_or_name(cell)
        )


_RETIRED = Field("retired", _("Retired"))
_FOR_CHILDREN = Field("for_children", _("Good for children"), named("good_for_children"))
_KNOWN_IN = Field("known_in", _("Known only in"), printed=False)
# Not "language": other people's lists have that column, with anything in it.
_LANGUAGE = Field("deck_language", _("Deck’s language"), printed=False)

PAIRS = Shape(
    required=(Field("word", _("Word"), headings.WORD), Field("decoy", _("Decoy"), headings.DECOY)),
    optional=(
        Field("pack", _("Pack"), headings.GROUP),
        # Translators: Other answers that count as the word.
        Field("word_also", _("Word also")),
        Field("decoy_also", _("Decoy also")),
        Field("hard_to_rhyme", _("Hard to rhyme")),
        _RETIRED,
        Field("pack_for_children", _("Pack is for young children")),
        Field("pack_retired", _("Pack is retired")),
        _KNOWN_IN,
        Field("pack_opt_in", _("Pack is opt-in"), printed=False),
        _LANGUAGE,
    ),
    build=PairEntry.from_cells,
    group="pack",
)
_WORD = Field("word", _("Word"), headings.ANY_WORD | named("terms vocabulary vocab keyword"))
WORDS = Shape(required=(_WORD,), optional=(), build=WordEntry.from_cells)
GLOSSARY = Shape(
    required=(_WORD, Field("meaning", _("Meaning"), headings.MEANING | named("description"))),
    optional=(),
    build=WordEntry.from_cells,
    defines=True,
)
IDENTITIES = Shape(
    required=(Field("name", _("Name"), headings.NAME),),
    optional=(
        Field("category", _("Category"), headings.GROUP),
        _RETIRED,
        Field("row_on_a_card", _("Row on a card")),
        replace(_FOR_CHILDREN, printed=False),
        Field("category_retired", _("Category is retired"), printed=False),
        _KNOWN_IN,
        _LANGUAGE,
    ),
    build=IdentityEntry.from_cells,
    group="category",
)
CARDS = Shape(
    required=tuple(Field(slot, label, named(f"{slot}s")) for slot, label in Slot.choices),
    optional=(_FOR_CHILDREN, _RETIRED, _KNOWN_IN, _LANGUAGE),
    build=CardEntry.from_cells,
)
