"""The moves with which players chip in words, in either game's lobby."""

from dataclasses import dataclass, field

from rooms.contract.moves import Move


@dataclass(frozen=True)
class ChipIn(Move):
    """Adds a pair, or a name, which has no `second`."""

    timely = False
    screened = ("first", "second")
    first: str = field(default="", repr=False)
    second: str = field(default="", repr=False)


@dataclass(frozen=True)
class TakeOut(Move):
    """Removes a player's own entry, by its place in their list. An id would count the others'."""

    timely = False
    place: int


LOBBY_MOVES = (ChipIn, TakeOut)
