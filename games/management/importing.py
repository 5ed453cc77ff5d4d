"""What the three import commands share."""

import shlex
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from games.decks.importing.plan import Importer, Plan
from games.decks.limits import MOST_BYTES
from games.decks.reading.delimited import DELIMITERS, WHOLE_LINES
from games.decks.reading.shapes import IDENTITIES
from games.decks.reading.table import Choices, Doubt
from games.management.output import Utf8Command
from rooms.contract.moves import Refused
from rooms.drawing import plain

_MOST_WARNINGS = 20


class ImportCommand(Utf8Command):
    importer: Importer

    def add_arguments(self, parser: CommandParser) -> None:
        shape = self.importer.shape
        add = parser.add_argument
        add(
            "file",
            metavar="FILE",
            help="CSV, TSV, xlsx, JSON or a typed list; - for standard input",
        )
        if shape.group:
            add(
                f"--{shape.group}",
                dest="into",
                metavar="NAME",
                default="",
                help=f"the {shape.group} to add to, created if missing (default: each row's own)",
            )
        add("--dry-run", action="store_true", help="say what would happen, and store nothing")
        add("--skip-bad-rows", action="store_true", help="store the good rows even if some are bad")
        add(
            "--columns",
            default="",
            metavar="A,B",
            help="the columns to read, by number or heading, in this order (0 skips one): "
            + ", ".join(field.name for field in shape.fields),
        )
        add("--first-line", type=int, metavar="N", help="where the list starts, below any header")
        add(
            "--separator", choices=[*DELIMITERS, WHOLE_LINES], default="", help="what splits a line"
        )
        add("--encoding", default="", help="such as utf-8, cp1252 or gb18030")
        add("--sheet", default="", metavar="NAME", help="the sheet of a workbook to read")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self._import(options)
        except Refused as refusal:
            raise CommandError(plain(refusal.reason)) from None

    def _import(self, options: dict[str, Any]) -> None:
        into = options.get("into", "")
        plan = self.importer.plan(_contents(options["file"]), into, self._choices(options))
        self._stop_if_unsure(plan, into)
        self._report(plan)
        if plan.bad_rows and not options["skip_bad_rows"]:
            raise CommandError(
                _("Nothing was stored. Correct the rows above, or add --skip-bad-rows.")
            )
        if not options["dry_run"]:
            plan.store()
        outcome = _("Dry run: would add %s.") if options["dry_run"] else _("Added %s.")
        self.stdout.write(outcome % self.importer.summary(plan))

    def _choices(self, options: dict[str, Any]) -> Choices:
        shape, columns = self.importer.shape, {}
        if options["columns"]:
            given = [column.strip() for column in options["columns"].split(",")]
            names = [field.name for field in shape.fields]
            if not len(shape.required) <= len(given) <= len(names):
                raise CommandError(
                    _("--columns takes %(required)s, and may go on with %(optional)s.")
                    % {
                        "required": ",".join(field.name for field in shape.required),
                        "optional": ",".join(field.name for field in shape.optional),
                    }
                )
            columns = dict.fromkeys(names, "0") | dict(zip(names, given, strict=False))
        return Choices(
            columns,
            options["first_line"],
            options["separator"],
            options["encoding"],
            options["sheet"],
        )

    def _stop_if_unsure(self, plan: Plan, into: str) -> None:
        reading, group = plan.reading, self.importer.shape.group
        questions = [
            _("%(doubt)s If that is right, add %(flag)s; if not, change its value.")
            % {"doubt": plain(doubt.text), "flag": _flag(doubt)}
            for doubt in reading.doubts
        ]
        if self.importer.shape is IDENTITIES and "columns" in [d.choice for d in reading.doubts]:
            questions.append(_("If each line is one name, add --separator none."))
        if self.importer.has_nowhere_to_go(plan, into):
            questions.append(_("Say where these go, with --%s NAME.") % group)
        if questions:
            raise CommandError("\n".join([_("Nothing was stored."), *questions]))

    def _report(self, plan: Plan) -> None:
        for note in [*plan.notes, *plan.warnings[:_MOST_WARNINGS]]:
            self.stdout.write(plain(note))
        if len(plan.warnings) > _MOST_WARNINGS:
            self.stdout.write(_("…and %s more.") % (len(plan.warnings) - _MOST_WARNINGS))
        for problem in plan.problems:
            self.stderr.write(plain(problem))


def _flag(doubt: Doubt) -> str:
    return shlex.join([f"--{doubt.choice.replace('_', '-')}", doubt.guess])


def _contents(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file by."""
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(
            _("Can’t read %(name)s: %(cause)s.") % {"name": name, "cause": error.strerror}
        ) from None
