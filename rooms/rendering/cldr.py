"""Writes numbers and lists as each language does, by the Unicode CLDR's rules."""

from collections.abc import Sequence
from functools import cache, lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal


@lru_cache(maxsize=4096)
def number(value: int, language: str) -> str:
    return format_decimal(value, locale=locale_of(language))


def listed(items: Sequence[str], language: str) -> str:
    """Joins items as in "Ana, Ben and Cy"."""
    return format_list(items, locale=locale_of(language))


@cache
def locale_of(language: str) -> Locale:
    """Returns the locale for a Django language code. Parlour's own English is British."""
    return Locale.parse("en-GB" if language == "en" else language, sep="-")
