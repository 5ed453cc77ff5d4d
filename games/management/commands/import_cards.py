from games.decks.importing.cards import IMPORTER
from games.management.importing import ImportCommand


class Command(ImportCommand):
    help = "Add identity cards, five names a row, from a file: all of them, or none."
    importer = IMPORTER
