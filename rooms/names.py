"""Players' names: any script, and no two that a person would read as the same."""

import unicodedata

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


def _readings(name: str) -> tuple[str, str, str]:
    """Case changes which letters look alike, so it is folded before, after and not at all."""
    letters = unicodedata.normalize("NFD", visible(name)).replace(" ", "")
    skeleton = _skeleton(letters)
    return _skeleton(letters.casefold()), skeleton.casefold(), skeleton.replace("I", "l")


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, text))


def _prototype(letter: str) -> str:
    """Unicode's stand-in for a letter. ASCII is left alone: Amie and Arnie are two people."""
    twins = confusables_data.get(letter, ())
    return visible(twins[0]["c"]) if len(twins) == 1 and not letter.isascii() else letter
