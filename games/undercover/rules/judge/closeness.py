"""Measures how near a guess comes to a word, so that it can be given to the nearer of a pair."""

from enum import IntEnum, auto
from itertools import product

from games.spelling import fold
from games.undercover.rules.judge import dictionary
from games.undercover.rules.judge.languages import Language
from games.undercover.rules.judge.spellings import Spelling, as_written, in_full, spellings
from games.undercover.state import Word


class Closeness(IntEnum):
    ANOTHER_WORD = auto()
    PLURAL = auto()
    OTHER_ACCENTS = auto()
    RESPELT = auto()
    LEVELLED = auto()
    AS_WRITTEN = auto()


def of(guess: str, word: Word, language: Language) -> Closeness:
    return max(_to_text(guess, text, language) for text in (word.text, *word.also))


def _to_text(guess: str, text: str, language: Language) -> Closeness:
    pairs = list(product(spellings(guess, language), spellings(text, language)))
    if not pairs:
        return Closeness.ANOTHER_WORD
    if as_written(guess) == as_written(text):
        return Closeness.AS_WRITTEN
    if "".join(in_full(guess, language)) == "".join(in_full(text, language)):
        return Closeness.LEVELLED
    if any("".join(typed) == "".join(real) for typed, real in pairs):
        return Closeness.RESPELT
    if any(_same("".join(typed), "".join(real), language) for typed, real in pairs):
        return Closeness.OTHER_ACCENTS
    if any(_differ_in_number(typed, real, language) for typed, real in pairs):
        return Closeness.PLURAL
    return Closeness.ANOTHER_WORD


def _same(one: str, other: str, language: Language) -> bool:
    return _bare(one) == _bare(other) and not dictionary.accents_matter(one, other, language)


def _differ_in_number(typed: Spelling, real: Spelling, language: Language) -> bool:
    if len(typed) == len(real) > 1:
        # The rest of a phrase says which word is meant, so the dictionary has no veto.
        return all(
            _bare(a) == _bare(b) or _plurals_like(a, b, language) or _plurals_like(b, a, language)
            for a, b in zip(typed, real, strict=True)
        )
    one, other = "".join(typed), "".join(real)
    return _is_plural(one, other, language) or _is_plural(other, one, language)


def _is_plural(word: str, singular: str, language: Language) -> bool:
    return any(
        _same(word, plural, language)
        and not dictionary.only_looks_plural(plural, of=singular, language=language)
        and not dictionary.only_looks_plural(word, of=singular, language=language)
        for plural in _plurals_like(word, singular, language)
    )


def _plurals_like(word: str, singular: str, language: Language) -> set[str]:
    """Returns the possible plurals of `singular` that are `word` but for accents."""
    found = {plural for plural in language.plurals_of(singular) if _bare(plural) == _bare(word)}
    if language.lists_plurals and singular in dictionary.listed_singulars(word, language):
        found.add(word)
    return found


def _bare(word: str) -> str:
    return fold(word.replace("#", "♯"))  # As punctuation it would be dropped, and C# is not C.
