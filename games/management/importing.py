"""The base class of the three import commands."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from games.decks.importing.plan import Plan
from games.decks.limits import MOST_BYTES
from games.decks.parsing.shapes import IDENTITIES
from games.decks.quoting import abridged
from games.management.choices import add_flags, add_language_flag, flag_that_confirms, read_flags
from games.management.output import Utf8Command
from rooms.api import plain
from rooms.contract.moves import Refused

_MOST_WARNINGS = 20


class ImportCommand(Utf8Command):
    plan_class: type[Plan[Any]]

    def add_arguments(self, parser: CommandParser) -> None:
        shape = self.plan_class.shape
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
        add_language_flag(parser, None, "the list's language (default: what the list says, or en)")
        add("--dry-run", action="store_true", help="say what would happen, and store nothing")
        add("--skip-bad-rows", action="store_true", help="store the good rows even if some are bad")
        add("--update", action="store_true", help="also change stored rows that differ in the list")
        add_flags(parser, shape)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self._import(options)
        except Refused as refusal:
            raise CommandError(plain(refusal.reason)) from None

    def _import(self, options: dict[str, Any]) -> None:
        choices = read_flags(options, self.plan_class.shape)
        plan = self.plan_class(
            _contents(options["file"]), choices, options.get("into", ""), options["language"] or ""
        )
        if questions := list(_questions(plan)):
            raise CommandError("\n".join([_("Nothing was stored."), *questions]))
        update = options["update"]
        self._report(plan, update=update)
        if plan.bad_rows and not options["skip_bad_rows"]:
            raise CommandError(
                _("Nothing was stored. Correct the rows above, or add --skip-bad-rows.")
            )
        if not options["dry_run"]:
            plan.store(update=update)
        outcome = _("Dry run: would add %s.") if options["dry_run"] else _("Added %s.")
        self.stdout.write(outcome % plan.summarise(update=update))

    def _report(self, plan: Plan[Any], *, update: bool) -> None:
        changes = [plan.reading.at(each.line, each.in_words) for each in plan.changes]
        remarks = [plan.warnings, plan.not_dealt(update=update), changes]
        for note in chain(plan.notes, *(abridged(some, _MOST_WARNINGS) for some in remarks)):
            self.stdout.write(plain(note))
        if changes and not update:
            self.stdout.write(_("To store these differences too, add --update."))
        for problem in plan.problems:
            self.stderr.write(plain(problem))


def _questions(plan: Plan[Any]) -> Iterator[str]:
    """Yields each guess that the user must confirm with a flag, as a command has no preview."""
    doubts = plan.reading.doubts
    advice = _("%(doubt)s If that is right, add %(flag)s; if not, change its value.")
    for doubt in doubts:
        yield advice % {"doubt": plain(doubt.text), "flag": flag_that_confirms(doubt)}
    if plan.shape is IDENTITIES and any(
        doubt.choice in ("columns", "separator") for doubt in doubts
    ):
        yield _("If each line is one name, add --separator none.")
    if plan.has_nowhere_to_go:
        yield _("Say where these go, with --%s NAME.") % plan.shape.group


def _contents(name: str) -> bytes:
    """Reads a file, or standard input, up to one byte past the size limit."""
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(
            _("Can’t read %(name)s: %(cause)s.") % {"name": name, "cause": error.strerror}
        ) from None
