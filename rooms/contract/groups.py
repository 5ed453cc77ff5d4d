"""What the games give to a group, which keeps its records and its decks after a room has gone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rooms.contract.moves import Move
from rooms.contract.parts import Link
from rooms.contract.words import Text

OptionsByGame = Mapping[str, Move]


class Performance(NamedTuple):
    """How one player did in a finished match. `role` and `best` are explained by a `RecordBook`."""

    role: str = ""
    won: bool = False
    best: int = 0


@dataclass(frozen=True, slots=True)
class RecordBook:
    """Names a game's roles, and the one feat of which each person's best is kept."""

    roles: Mapping[str, Text]
    best: Text
    best_in_words: Callable[[int], Text]


class Poster(NamedTuple):
    """An SVG file to save. `draw` makes its text, when that is asked for."""

    file_name: str
    draw: Callable[[], str]


class DeckStore:
    """Keeps a group's decks, and what it has seen of them. This base class keeps nothing.

    Rooms and groups are given by id, and devices by key.
    """

    def keep(self, room: int, group: int) -> None:
        """Gives a new group its room's decks, and all that the room has been dealt."""

    def links(self, group: int) -> tuple[Link, ...]:
        """Returns a link to each of a group's decks, for its hosts."""
        return ()

    def export(self, group: int, options: OptionsByGame) -> Any:
        """Returns a group's decks for its file, as JSON values with no secret of a live game."""
        return None

    def load(self, group: int, owner: str, exported: Any, options: OptionsByGame) -> OptionsByGame:
        """Stores what `export` gave on any server, and returns the options with this one's ids.

        Raises `Refused`, or pydantic's `ValidationError`, if `exported` is damaged.
        """
        return options

    def delete_unused(self, since: float) -> int:
        """Deletes a few decks that nobody has used since this time, and returns how many."""
        return 0
