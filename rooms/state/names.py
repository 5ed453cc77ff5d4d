"""Cleans players' names, and tells when two would be read as the same."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, count

import regex
from confusable_homoglyphs.confusables import confusables_data

from rooms.contract.moves import Refused
from rooms.contract.table import Person
from rooms.contract.typed import tidy, visible
from rooms.contract.words import _

LONGEST = 20


class NameTaken(Refused):
    def __init__(self, by: Person) -> None:
        super().__init__(_("%(name)s is already here. Pick another name.", name=by))
        self.seat = by.seat


def clean(typed: str) -> str:
    return tidy(typed, most=LONGEST)


def look_alike(one: str, other: str) -> bool:
    return any(a == b for a, b in zip(_readings(one), _readings(other), strict=True))


def numbered_if_taken(name: str, taken: Collection[str]) -> str:
    """Returns `name`, or else the first of "name 2", "name 3" and so on that is free."""
    choices = chain([name], (_numbered(name, number) for number in count(2)))
    return next(each for each in choices if not any(look_alike(each, other) for other in taken))


@lru_cache(maxsize=1024)
def _numbered(name: str, number: int) -> str:
    """Shortens the name if need be, so that it can still be typed in."""
    stem = "".join(regex.findall(r"\X", name)[: LONGEST - len(f" {number}")])
    return f"{stem.rstrip()} {number}"


@lru_cache(maxsize=1024)
def _readings(name: str) -> tuple[str, str, str]:
    """Returns three forms to compare: lower-cased before and after replacing twins, and not.

    Which letters look alike depends on their case, as with a capital I and a small l.
    """
    letters = unicodedata.normalize("NFD", visible(name)).replace(" ", "")
    skeleton = _skeleton(letters)
    return _skeleton(letters.casefold()), skeleton.casefold(), skeleton.replace("I", "l")


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, text))


def _prototype(letter: str) -> str:
    """Replaces a letter with its Unicode look-alike. ASCII stays, since Amie is not Arnie."""
    twins = confusables_data.get(letter, ())
    return visible(twins[0]["c"]) if len(twins) == 1 and not letter.isascii() else letter
