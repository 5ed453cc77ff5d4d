"""Makes the keys by which two spellings of a word or name are known to be the same."""

import unicodedata

import regex

_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}]\p{M}*)\p{M}")
_FILLER = regex.compile(r"[\s\p{P}\p{Default_Ignorable_Code_Point}ʼ`]")


def fold(text: str) -> str:
    """Returns `text` without case, accents, spacing or punctuation.

    Outside Latin and Greek, marks are kept, because they tell one letter from another (か, が).
    """
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", _FILLER.sub("", letters))


def pair_key(word: str, decoy: str) -> str:
    """Returns a key for a word pair that is the same whichever word comes first."""
    return "/".join(sorted([fold(word), fold(decoy)]))


def words_of(pair_key: str) -> list[str]:
    """Returns the keys of a pair's two words."""
    return pair_key.split("/")
