"""The `export_cards` command."""

from typing import Any

from games.decks.exporting import cards_csv
from games.decks.parsing.shapes import CARDS
from games.management.exporting import ExportCommand
from games.models import IdentityCard


class Command(ExportCommand):
    help = "Write the identity cards to standard output as CSV."

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        cards, output = IdentityCard.objects.filter(language=language), options["output"]
        self.write(cards_csv(cards, self.columns(CARDS, output)), output)
