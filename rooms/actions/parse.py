"""Turns a submitted form into a move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import get_origin

from pydantic import TypeAdapter, ValidationError

from rooms.contract.game import AnyGame
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.words import _, ngettext
from rooms.state import moves

Form = Mapping[str, Sequence[str]]
LONGEST_TEXT = 5000
_LARGEST_NUMBER = 2**31
_adapter: Callable[..., TypeAdapter[Move]] = cache(TypeAdapter)


def field_value(form: Form, name: str) -> str:
    """Returns the last value given for a field, or ""."""
    return form[name][-1] if form.get(name) else ""


def kind_of(form: Form, game: AnyGame) -> type[Move]:
    """Returns the type of move that the form's `do` field names. With none, it is `Join`."""
    try:
        return _verbs(game)[field_value(form, "do") or moves.Join.verb()]
    except KeyError:
        raise not_now() from None


def move(form: Form, kind: type[Move]) -> Move:
    """Builds a move of the given type from the form's fields, or raises `Refused`."""
    given: dict[str, object] = {}
    for field in fields(kind):
        if get_origin(field.type) is tuple:
            given[field.name] = form.get(field.name, ())
        # Browsers send a line break as two characters, though it was typed as one.
        elif typed := field_value(form, field.name).replace("\r\n", "\n"):
            given[field.name] = typed
    try:
        return _adapter(kind).validate_python(given)
    except ValidationError as error:
        if error.errors()[0]["type"].startswith("int_"):
            raise Refused(_("That needs to be a whole number.")) from None
        raise Refused(_("That isn’t one of the choices.")) from None


def check_sizes(move: Move) -> None:
    """Refuses text and numbers that are too large to store."""
    for given in vars(move).values():
        for each in given if isinstance(given, tuple) else (given,):
            if isinstance(each, str) and len(each) > LONGEST_TEXT:
                raise Refused(
                    ngettext(
                        "That’s over %(count)s character.",
                        "That’s over %(count)s characters.",
                        LONGEST_TEXT,
                    )
                )
            if isinstance(each, int) and abs(each) >= _LARGEST_NUMBER:
                raise Refused(_("That number is too large."))


def public_fields(move: Move) -> dict[str, object]:
    """Returns the fields of a move that may be written to the log."""
    return {field.name: getattr(move, field.name) for field in fields(move) if field.repr}


@cache
def _verbs(game: AnyGame) -> dict[str, type[Move]]:
    kinds = (*game.moves, *game.lobby_moves, type(game.default_options), *moves.MOVES)
    return {kind.verb(): kind for kind in kinds}
