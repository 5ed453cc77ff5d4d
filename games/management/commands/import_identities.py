from games.decks.importing.identities import IMPORTER
from games.management.importing import ImportCommand


class Command(ImportCommand):
    help = "Add identities from a file: all of them, or none."
    importer = IMPORTER
