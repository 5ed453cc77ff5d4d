"""Cleans the text that people type, so that it is safe to show and can be compared."""

import unicodedata

import regex

from rooms.contract.moves import Refused
from rooms.contract.words import _, ngettext

# Invisible characters that must be kept, since Persian, Indic scripts, emoji and flags need them.
_SHAPING = r"\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}"
_UNSEEN = r"\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}"
_JUNK = regex.compile(rf"[[{_UNSEEN}]--[{_SHAPING}]]", regex.V1)
_INVISIBLE = regex.compile(rf"[{_UNSEEN}]")
_SPACE = regex.compile(r"[\s\N{BRAILLE PATTERN BLANK}]+")
_INK = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_ACCENT_TOWER = regex.compile(r"((?:\p{M}[\p{Cf}]*){4})[\p{M}\p{Cf}]+")
_CODE_POINTS_PER_CHARACTER = 10


def tidy(typed: str, *, most: int) -> str:
    """Returns `typed` as one line, or raises `Refused` if it is empty or over `most` characters.

    Control characters are removed, including those that would reverse the direction of nearby text.
    """
    text = _SPACE.sub(" ", _JUNK.sub("", _SPACE.sub(" ", typed))).strip()
    text = _ACCENT_TOWER.sub(r"\1", unicodedata.normalize("NFC", text))
    if not _INK.search(text):
        raise Refused(_("That looks empty. Type at least one letter."))
    length = len(regex.findall(r"\X", text))
    if length > most or len(text) > most * _CODE_POINTS_PER_CHARACTER:
        raise Refused(
            ngettext(
                "That’s too long: keep it to %(count)s character.",
                "That’s too long: keep it to %(count)s characters.",
                most,
            )
        )
    return text


def visible(text: str) -> str:
    """Returns `text` without invisible characters, and with wide or styled letters made plain."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())
