"""The `export_pairs` command."""

from typing import Any

from django.core.management.base import CommandParser

from games.decks.exporting import pairs_csv
from games.decks.parsing.shapes import PAIRS
from games.management.exporting import ExportCommand
from games.models import Pack, WordPair


class Command(ExportCommand):
    help = "Write word pairs to standard output as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--pack", metavar="NAME", help="only this pack")

    def handle(self, *args: Any, pack: str | None, language: str, **options: Any) -> None:
        pairs = WordPair.objects.filter(pack__language=language)
        if pack:
            pairs = pairs.filter(pack=self.named(Pack, pack, language))
        output = options["output"]
        self.write(pairs_csv(pairs, self.columns(PAIRS, output)), output)
