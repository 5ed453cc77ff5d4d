"""How a game's seats can play themselves, for someone who is learning it alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from rooms.contract.moves import Move
from rooms.contract.parts import Group, Part, Parts, Screen, Sheet, Tap
from rooms.contract.table import Seat
from rooms.contract.words import Text

P = TypeVar("P", bound=Part)
M = TypeVar("M", bound=Move)


class Noted(NamedTuple):
    """Something that a stand-in saw on its screen, and the players whom it was about."""

    text: str
    seats: tuple[Seat, ...] = ()


Memory = tuple[Noted, ...]


class Intent(NamedTuple):
    """A move to make once the table has stood still for `seconds`."""

    move: Move
    seconds: float


def _forget(screen: Screen, memory: Memory) -> Memory:
    return memory


@dataclass(frozen=True, slots=True)
class StandIns:
    """A game's table for one learner: its size, its options, and how the others play.

    `tip` tells the learner what to expect of them. The functions are pure, and are given a screen
    but never the state. `decide` plays one seat, with whatever `remember` has kept from that
    seat's earlier screens. `host` works the room page.
    """

    players: int
    options: Move
    tip: Text
    decide: Callable[[Screen, Memory, Random], Intent | None]
    host: Callable[[Screen], Intent | None]
    remember: Callable[[Screen, Memory], Memory] = _forget


def shown(screen: Screen, kind: type[P]) -> list[P]:
    """Returns a screen's parts of one kind, including those in its groups and sheets."""
    parts = (screen.prompt, *screen.board, *screen.taps, *screen.tools)
    return [part for part in _unfolded(parts) if isinstance(part, kind)]


def offered(screen: Screen, kind: type[M]) -> list[M]:
    """Returns the moves of one kind that a screen has buttons for."""
    return [tap.move for tap in shown(screen, Tap) if isinstance(tap.move, kind)]


def _unfolded(parts: Parts) -> Iterator[Part]:
    for part in parts:
        yield part
        if isinstance(part, Group | Sheet):
            yield from _unfolded(part.parts)
