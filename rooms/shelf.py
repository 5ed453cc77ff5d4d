"""The registry of games. An app registers its games when it starts."""

from rooms.contract.game import AnyGame
from rooms.contract.groups import DeckStore

GAMES: dict[str, AnyGame] = {}
decks = DeckStore()


def register(game: AnyGame) -> None:
    GAMES[game.key] = game


def register_decks(store: DeckStore) -> None:
    global decks
    decks = store
