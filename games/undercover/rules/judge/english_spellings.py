"""Reduces an English word or title to the ways it can be typed, to compare a guess with it."""

import unicodedata

import regex
from anyascii import anyascii

from games.spelling import fold

Spelling = tuple[str, ...]  # Its words, each without case, accents or punctuation.

_ARTICLES = {"the", "a", "an"}
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
_IN_FULL = {str(number): word for number, word in enumerate(_NUMBERS.split())} | {
    "mr": "mister",
    "mrs": "missus",
    "dr": "doctor",
    "st": "saint",
    "prof": "professor",
    "capt": "captain",
    "sgt": "sergeant",
    "jr": "junior",
    "mt": "mount",
}
# These signs are read aloud, so unlike other punctuation they tell one word from another (C, C#).
_SIGNS = str.maketrans({"&": " and ", "+": " plus ", "#": " sharp ", "♯": " sharp "})
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_WORD = regex.compile(r"\d+|[^\s\d\p{Pd}./]+")
_UNUSUAL_LATIN = regex.compile(r"(?![a-z])\p{Latin}")


def spellings(text: str) -> set[Spelling]:
    """Returns the ways to type `text`: with no leading article, ü as ue, Mr or 7 in full."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS).replace("ё", "е")
    found = {_words(text), _words(text.translate(_TWO_LETTERS))}
    found |= {words[1:] for words in found if words and words[0] in _ARTICLES}
    found |= {tuple(_IN_FULL.get(word, word) for word in words) for words in found}
    return found - {()}


def _words(text: str) -> Spelling:
    plain = (_plain(word) for word in _WORD.findall(text))
    return tuple(word for word in plain if word)


def _plain(word: str) -> str:
    """Letters such as ł and œ carry no accent to strip, so they are spelt with plain ones."""
    return _UNUSUAL_LATIN.sub(lambda letter: anyascii(letter[0]).lower(), fold(word))
