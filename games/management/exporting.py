"""The base class of the three export commands."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from games.decks.exporting import as_file
from games.decks.groups import Group, find_group
from games.decks.parsing.shapes import Shape
from games.languages import ENGLISH
from games.management.choices import add_language_flag
from games.management.output import Utf8Command


class ExportCommand(Utf8Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--output",
            metavar="FILE",
            help="save the admin's export in this file instead, with accents that Excel reads",
        )
        add_language_flag(parser, ENGLISH, "the language to export (default: en)")

    def columns(self, shape: Shape[Any], output: str | None) -> tuple[str, ...]:
        return shape.printed_names if output is None else shape.field_names

    def write(self, csv: str, output: str | None = None) -> None:
        if output is None:
            self.stdout.write(csv, ending="")
            return
        try:
            Path(output).write_bytes(as_file(csv))
        except OSError as error:
            raise CommandError(
                _("Can’t write %(name)s: %(cause)s.") % {"name": output, "cause": error.strerror}
            ) from None
        self.stdout.write(_("Saved %s.") % output)

    def named(self, model: type[Group], name: str, language: str) -> Group:
        groups = model.objects.filter(language=language)
        if group := find_group(groups, name.strip()):
            return group
        raise CommandError(
            _("There is no %(kind)s called “%(name)s”. There are: %(names)s.")
            % {
                "kind": model._meta.verbose_name,
                "name": name,
                "names": "; ".join(each.name for each in groups),
            }
        )
