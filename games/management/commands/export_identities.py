"""The `export_identities` command."""

from typing import Any

from django.core.management.base import CommandParser

from games.decks.exporting import identities_csv
from games.decks.parsing.shapes import IDENTITIES
from games.management.exporting import ExportCommand
from games.models import Category, Identity


class Command(ExportCommand):
    help = "Write identities to standard output as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--category", metavar="NAME", help="only this category")

    def handle(self, *args: Any, category: str | None, language: str, **options: Any) -> None:
        identities = Identity.objects.filter(category__language=language)
        if category:
            identities = identities.filter(category=self.named(Category, category, language))
        output = options["output"]
        self.write(identities_csv(identities, self.columns(IDENTITIES, output)), output)
