"""Tells whether one English word is the plural of another."""

import re

import simplemma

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


def is_plural(plural: str, *, of: str, last_word: str) -> bool:
    """Compares two spellings without spaces. `last_word` is the word that `plural` ends in."""
    fits = any(re.sub(end, ending, of, count=1) == plural != of for end, ending in _ENDINGS)
    return fits and not _only_looks_plural(last_word)


def _only_looks_plural(word: str) -> bool:
    """Whether a word that ends in s is a singular, as News and Bus are.

    It is asked last, since the dictionary takes a moment to load on its first use.
    """
    if not word.endswith("s") or not simplemma.is_known(word, lang="en"):
        return False
    return simplemma.lemmatize(word, lang="en").lower() == word
