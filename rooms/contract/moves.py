"""The base class of a move, and the exception that refuses one."""

import re
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _


@dataclass(frozen=True)
class Move:
    """One kind of tap. Its fields are its form's fields.

    A field declared with `repr=False` is private: it stays out of the move log and tracebacks.
    """

    host_only: ClassVar[bool] = False
    # A timely move answers the question on screen, and is stale once the question has changed.
    timely: ClassVar[bool] = True
    # The fields whose typed text others will see. A family-friendly room screens them.
    screened: ClassVar[tuple[str, ...]] = ()
    # The log does not say who made an anonymous move.
    anonymous: ClassVar[bool] = False
    # These are off only for a move that does no harm when it is made twice.
    needs_a_step: ClassVar[bool] = True
    counts_as_a_tap: ClassVar[bool] = True

    @classmethod
    @cache
    def verb(cls) -> str:
        """Returns the value of the form's `do` field, such as `lock_in` for `LockIn`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class HostMove(Move):
    """A move that is refused to everyone but a host."""

    host_only = True


class Refused(Exception):
    """Raised to reject a move. `reason` is the sentence that tells the player why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.message)
        self.reason = reason


def not_now() -> Refused:
    return Refused(_("That can’t be done just now."))


def must_speak_for(by: Viewer, seat: Seat) -> None:
    """Refuses unless `by` holds `seat` or is a host."""
    if not by.speaks_for(seat):
        raise Refused(_("That one is for another player to tap."))
