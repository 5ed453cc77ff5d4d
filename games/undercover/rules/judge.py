"""Judging the last guess: generous about how a word is written, strict about which word it is."""

import re

from games.spelling import fold
from games.undercover.state import Pair, Word

_ARTICLE = re.compile(r"^\W*(?:the|an?)[\s-]", re.IGNORECASE)
# Singular and plural endings. The libraries for this take seconds to import or lack "feet".
_ENDINGS = (
    (r"(?<!s)$", "s"),
    (r"(?:(?<=[sxzoi])|(?<=[cs]h))$", "es"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?:(?<=[lr])|(?<=ea)|(?<=oa)|(?<=oo)|(?<=ie))f$|(?<=i)fe$", "ves"),
    (r"(?<=cact)us$|(?<=fung)us$|(?<=octop)us$|(?<=hippopotam)us$", "i"),
    (r"(?<=[ml])ouse$", "ice"),
    (r"(?<=^d)ie$", "ice"),
    (r"man$", "men"),
    (r"person$", "people"),
    (r"child$", "children"),
    (r"foot$", "feet"),
    (r"tooth$", "teeth"),
    (r"goose$", "geese"),
    (r"^ox$", "oxen"),
    (r"quiz$", "quizzes"),
    (r"oasis$", "oases"),
)


def is_right(guess: str, pair: Pair) -> bool:
    typed, real = _spellings(Word(guess)), _spellings(pair.word)
    if typed & real:
        return True
    if typed & _spellings(pair.decoy):
        return False  # The Decoy's word is wrong even if it looks like a plural: Glass, Glasses.
    return bool(_plurals(typed) & real or typed & _plurals(real))


def _spellings(word: Word) -> set[str]:
    texts = (word.text, *word.also)
    spellings = {fold(form) for text in texts for form in (text, _ARTICLE.sub("", text))}
    return spellings - {""}


def _plurals(words: set[str]) -> set[str]:
    return {re.sub(end, plural, word, count=1) for word in words for end, plural in _ENDINGS}
