"""The games on offer. Apps put theirs here at start-up."""

from rooms.contract.game import AnyGame

GAMES: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    GAMES[game.key] = game
