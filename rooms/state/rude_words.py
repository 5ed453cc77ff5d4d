"""Tells whether typed text holds a rude word, by the English list of the Obscenity project.

The list alone finds its words inside many real names, such as Anusha, Lakshit and Cummins. So here
a short word counts only if it stands alone, has an English ending, or is joined to an English word.
"""

import unicodedata
from collections.abc import Iterator
from itertools import accumulate

import regex
import simplemma
from pyobscenity import ResolveConfusablesTransformer, ResolveLeetTransformer, english_dataset

from rooms.contract.typed import visible

# Real names and harmless phrases that are, or hold, a listed word.
_EXCEPTIONS = regex.compile(
    r"\b(?:^dick|(?:moby|k|uncle|spotted)\W+dick|dick(?:ie|y|son)|van\W+dyke|dykes|de\W+cock"
    r"|fu(?!\W*c?\W*k\b)|bich|abbos|cummin(?:s|gs?)|hooker|penistone|(?:blue|great|coal)\W+tits?"
    r"|pussy\W*(?:cats?|willows?)|pen\W+is|pan(?:tan)?al(?:es)?|quadro\W+negro)\b"
)
# Listed words that count inside any other, as do all of at least `_LONG` letters.
_IN_NO_NAME = ("fuck", "cunt", "bitch", "nigga", "cocksuck")
_LONG = 6
_SHORTEST_JOINED_WORD = 3
_MOST_LETTERS_SPACED = 20

_PATTERNS = "|".join(p.as_regex() for each in english_dataset.containers for p in each.patterns)
_LISTED = regex.compile(_PATTERNS, regex.POSIX)  # POSIX finds the longest match.
_ENDING = r"(?:e?s|z|e|\w??(?:e[dr]s?|ing?|y|ies))?"
_IS_ENDING = regex.compile(_ENDING)
_WHOLE = regex.compile(
    "(?:{}){}".format(_PATTERNS.replace(r"\b", "").replace(r"\x20", ""), _ENDING)
)
_INNOCENT = regex.compile(
    r"\L<terms>", terms=[t for each in english_dataset.containers for t in each.whitelistedTerms]
)
_look_alikes, _digits_as_letters = ResolveConfusablesTransformer(), ResolveLeetTransformer()


def is_rude(typed: str) -> bool:
    """Whether `typed` holds a listed word, in any case, spaced out, stretched or with digits."""
    readings = (regex.findall(r"\p{L}+", each) for each in set(_readings(typed)))
    return any(any(map(_is_rude_word, words)) or _is_spaced_out(words) for words in readings)


def _readings(typed: str) -> Iterator[str]:
    bare = regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", visible(typed)))
    # Only a word with a Latin letter is read for look-alikes, so that other scripts are left alone.
    plain = regex.sub(r"\S+", lambda word: _latin(word[0]), bare).lower()
    plain = _EXCEPTIONS.sub("ok", plain)
    lettered = regex.sub(r"\b(\d\d+)\b|.", lambda m: m[1] or _digits_as_letters(m[0]), plain)
    for text in plain, *(lettered.replace("*", vowel) for vowel in "iu"):
        yield regex.sub(r"(.)\1\1+", r"\1", text)
        yield regex.sub(r"(.)\1\1+", r"\1\1", text)


def _latin(word: str) -> str:
    if not regex.search("[A-Za-z]", word):
        return word
    return "".join(each if each.isascii() else _look_alikes(each) for each in word)


def _is_rude_word(word: str) -> bool:
    for found in _LISTED.finditer(word, overlapped=True):
        before, after = word[: found.start()], word[found.end() :]
        stands_out = (not before or _is_english(before)) and (
            _IS_ENDING.fullmatch(after) or _is_english(after)
        )
        is_plain = len(found[0]) >= _LONG or word.startswith(_IN_NO_NAME, found.start())
        if (stands_out or is_plain) and not _is_innocent(word, found):
            return True
    return False


def _is_innocent(word: str, found: regex.Match[str]) -> bool:
    """Whether the match is part of a word that the list itself excuses, such as "analogue"."""
    near = word[max(found.start() - _MOST_LETTERS_SPACED, 0) : found.end() + _MOST_LETTERS_SPACED]
    return _INNOCENT.search(near) is not None


def _is_english(word: str) -> bool:
    return _SHORTEST_JOINED_WORD <= len(word) <= _MOST_LETTERS_SPACED and simplemma.is_known(
        word, lang="en"
    )


def _is_spaced_out(words: list[str]) -> bool:
    """Whether neighbouring words spell a listed one. A name and an initial, as Ana L, do not."""
    letters, starts = "".join(words), [0, *accumulate(map(len, words))]
    for first, start in enumerate(starts):
        if not _WHOLE.match(letters, start):
            continue
        for count, end in enumerate(starts[first + 2 : first + _MOST_LETTERS_SPACED], start=2):
            has_initial = count == 2 and 1 in map(len, words[first : first + 2])
            spelt = letters[start:end]
            if spelt in _IN_NO_NAME or (not has_initial and _WHOLE.fullmatch(spelt)):
                return True
    return False
