"""Bots that play Parlour as phones do: through its forms and sockets, from their own screens."""

from tests.bots.table import Result, Unplayable, play_game

__all__ = ["Result", "Unplayable", "play_game"]
