"""When two spellings are the same word or name."""

import unicodedata

import regex

_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}]\p{M}*)\p{M}")
_FILLER = regex.compile(r"[\s\p{P}\p{Default_Ignorable_Code_Point}ʼ`]")


def fold(text: str) -> str:
    """`text` without case, accents, spacing or punctuation.

    Marks stay outside Latin and Greek, where they tell one letter from another (か, が).
    """
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", _FILLER.sub("", letters))


def pair_key(word: str, decoy: str) -> str:
    """The same for a pair in either order."""
    return "/".join(sorted([fold(word), fold(decoy)]))
