"""The questions that a game puts to its watchers, and to players who have nothing left to do."""

from typing import NamedTuple

from rooms.contract.table import Seat
from rooms.contract.words import Text


class Poll(NamedTuple):
    """A question whose answer is a player. Everyone has one pick for each `number`.

    It is shown to anybody, so it must hold only what the room page shows.
    """

    number: int
    question: Text
    choices: tuple[Seat, ...]


class PollAnswer(NamedTuple):
    """Which picks in the poll with this `number` turned out to be right."""

    number: int
    title: Text
    right: frozenset[Seat]
