"""Reduces a word or title to the ways it can be typed in its language."""

import re
import unicodedata

import regex
from anyascii import anyascii

from games.spelling import fold
from games.undercover.rules.judge.languages import Language

Spelling = tuple[str, ...]  # Its words, with their accents but without case or punctuation.

_WORD = regex.compile(r"\d+|[+#]|[^\s\d\p{P}+ʼ`]+")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_UNUSUAL_LATIN = regex.compile(r"(?![a-z])\p{Latin}")


def as_written(text: str) -> str:
    """Returns `text` without case, spacing or punctuation, and otherwise as it is."""
    return "".join(_WORD.findall(_lower(text)))


def in_full(text: str, language: Language) -> Spelling:
    """Returns the words of `text`, any article among them."""
    text = _UNUSUAL_LATIN.sub(_plain, _lower(text).replace("&", f" {language.ampersand} "))
    words = _WORD.findall(language.level(text))
    return tuple(anyascii(word) if word.isdecimal() else word for word in words)


def spellings(text: str, language: Language) -> set[Spelling]:
    """Returns the ways to type `text`: in full, with no leading article, and respelt."""
    phrase = " ".join(in_full(text, language))
    found = {phrase, re.sub(f"^(?:the|{language.articles}) ", "", phrase)}
    for pattern, replacement in language.respellings:
        found |= {re.sub(pattern, replacement, each) for each in found}
    return {tuple(each.split()) for each in found if each}


def _lower(text: str) -> str:
    # NFKC would turn an acute accent typed for an apostrophe into a space and a mark.
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("´", "'")).casefold())


def _plain(letter: regex.Match[str]) -> str:
    """Letters such as ł and œ carry no accent to leave off, so they are spelt with plain ones."""
    return anyascii(letter[0]).lower() if fold(letter[0]) == letter[0] else letter[0]
