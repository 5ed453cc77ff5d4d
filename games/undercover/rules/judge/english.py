"""Judges a guess at an English word."""

from itertools import product

from games.undercover.rules.judge.american import american
from games.undercover.rules.judge.english_plurals import is_plural
from games.undercover.rules.judge.english_spellings import Spelling, spellings
from games.undercover.state import Pair, Word


def is_right(guess: str, pair: Pair) -> bool:
    as_written = spellings(guess), _accepted(pair.word), _accepted(pair.decoy)
    for typed, real, decoy in (as_written, map(_american, as_written)):
        if _match(typed, real):
            return True
        if _match(typed, decoy):
            return False  # The Decoy's word is wrong even if it looks like a plural: Glasses.
        if any(_plural_of(a, b) or _plural_of(b, a) for a, b in product(typed, real)):
            return True
    return False


def _accepted(word: Word) -> set[Spelling]:
    return {spelling for text in (word.text, *word.also) for spelling in spellings(text)}


def _american(some: set[Spelling]) -> set[Spelling]:
    return {tuple(map(american, words)) for words in some}


def _match(some: set[Spelling], others: set[Spelling]) -> bool:
    return any("".join(one) == "".join(other) for one, other in product(some, others))


def _plural_of(singular: Spelling, plural: Spelling) -> bool:
    return is_plural("".join(plural), of="".join(singular), last_word=plural[-1])
