"""The flags for a list's language, and for how it is read, which are named after `Choices`."""

import shlex
from itertools import zip_longest
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from games import languages
from games.decks.entries import Entry
from games.decks.parsing.delimited import DELIMITERS, WHOLE_LINES
from games.decks.parsing.shapes import Shape
from games.decks.parsing.table import NO_COLUMN, Choices, Doubt


def add_flags(parser: CommandParser, shape: Shape[Entry]) -> None:
    add = parser.add_argument
    add(
        "--columns",
        default="",
        metavar="A,B",
        help="the columns to read, by number or heading, in this order (0 skips one): "
        + ", ".join(shape.field_names),
    )
    add("--first-line", type=int, metavar="N", help="where the list starts, below any header")
    add("--separator", choices=[*DELIMITERS, WHOLE_LINES], default="", help="what splits a line")
    add("--encoding", default="", help="such as utf-8, cp1252 or gb18030")
    add("--sheet", default="", metavar="NAME", help="the sheet of a workbook to read")


def add_language_flag(parser: CommandParser, default: str | None, help: str) -> None:
    codes = [code for code, _name in languages.choices()]
    parser.add_argument("--language", type=str.lower, choices=codes, default=default, help=help)


def read_flags(options: dict[str, Any], shape: Shape[Entry]) -> Choices:
    return Choices(
        columns=_columns(options["columns"], shape) if options["columns"] else {},
        first_line=options["first_line"],
        separator=options["separator"],
        encoding=options["encoding"],
        sheet=options["sheet"],
    )


def flag_that_confirms(doubt: Doubt) -> str:
    return shlex.join([f"--{doubt.choice.replace('_', '-')}", doubt.guess])


def _columns(flag: str, shape: Shape[Entry]) -> dict[str, str]:
    given = [column.strip() for column in flag.split(",")]
    if not len(shape.required) <= len(given) <= len(shape.fields):
        raise CommandError(
            _("--columns takes %(required)s, and may go on with %(optional)s.")
            % {
                "required": ",".join(field.name for field in shape.required),
                "optional": ",".join(field.name for field in shape.optional),
            }
        )
    return dict(zip_longest(shape.field_names, given, fillvalue=NO_COLUMN))
