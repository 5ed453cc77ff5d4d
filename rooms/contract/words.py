"""Sentences as values, translated only when they are drawn.

The two functions carry gettext's names so that `make messages` finds their calls.
"""

from typing import NamedTuple, TypeAlias

from rooms.contract.table import Person

Value: TypeAlias = "str | int | Text | Person | tuple[Person, ...]"


class Text(NamedTuple):
    """An untranslated sentence and its values.

    It is a tuple for speed: every move hashes and compares hundreds of them.
    """

    message: str
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None


def _(message: str, /, **values: Value) -> Text:
    return Text(message, tuple(values.items()))


def ngettext(singular: str, plural: str, count: int, /, **values: Value) -> Text:
    return Text(singular, (("count", count), *values.items()), plural)
