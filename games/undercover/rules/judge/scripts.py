"""Levels the ways of writing one word that a language's readers take to be the same."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_ARABIC_MARKS = re.compile("[\u0640\u064b-\u065f\u0670]")  # Tatweel, vowels and a seated hamza.
_ARABIC_LETTERS = str.maketrans("ٱىیةک", "اييهك")
_HALF_NASAL = re.compile("[ङञणन]्(?=[क-घच-झट-ढत-ध])|म्(?=[प-भ])|ँ")
_NUKTA = "\u093c"
# The reform of 1990 kept the circumflex on i and u only where it tells two words apart.
_OPTIONAL_CIRCUMFLEX = re.compile(r"î|(?<!\b[dms])(?<!\bje)û")


def french(text: str) -> str:
    return _OPTIONAL_CIRCUMFLEX.sub(lambda letter: "i" if letter[0] == "î" else "u", text)


def russian(text: str) -> str:
    return text.replace("ё", "е").replace("\N{COMBINING ACUTE ACCENT}", "")


def hindi(text: str) -> str:
    return _HALF_NASAL.sub("ं", unicodedata.normalize("NFD", text).replace(_NUKTA, ""))


def arabic(text: str) -> str:
    return _ARABIC_MARKS.sub("", unicodedata.normalize("NFD", text)).translate(_ARABIC_LETTERS)


def japanese(text: str) -> str:
    return text.translate(_HIRAGANA)


def chinese(text: str) -> str:
    return _to_simplified().convert(text)


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("tw2s")  # Unlike t2s, it also reads Taiwan's 著 as 着.
