"""What a room tracks about its matches, beside each game's own state."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rooms.contract.game import UsedUp
from rooms.contract.moves import Refused
from rooms.contract.table import Instant, Seat
from rooms.state.audience import Picked


class DeckUsedUp(Refused):
    """Refuses a deal that would repeat the deck, at a table that has no lobby to ask in."""

    def __init__(self, used_up: UsedUp) -> None:
        super().__init__(used_up.text)
        self.repeat_label = used_up.repeat_label


@dataclass(frozen=True, slots=True)
class MatchState:
    """The current match: the game's own `state`, and what the room tracks about it.

    `step` rises whenever the game asks a new question. `paused_for` is the total of earlier pauses.
    """

    id: int
    state: Any
    step: int = 0
    waiting_named: bool = False
    paused_at: Instant | None = None
    paused_for: float = 0
    paused_itself: bool = False
    redealt: bool = False
    picks: tuple[Picked, ...] = ()

    def game_time(self, now: Instant) -> Instant:
        """Converts real time to the game's, which stands still during a pause."""
        return (now if self.paused_at is None else self.paused_at) - self.paused_for


@dataclass(frozen=True, slots=True)
class Result:
    """A match that was dealt in this room. `points` is None unless it was played to the end."""

    match: int
    game: str
    points: Mapping[Seat, int] | None
