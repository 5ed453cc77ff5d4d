"""What a tap asks for, and how it is turned down."""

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

    @classmethod
    @cache
    def verb(cls) -> str:
        """The form's `do` field: `LockIn` is `lock_in`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class HostMove(Move):
    host_only = True


class Refused(Exception):
    """A move that changes nothing, with the sentence that tells the player why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.message)
        self.reason = reason


def not_now() -> Refused:
    return Refused(_("That can’t be done just now."))


def must_speak_for(by: Viewer, seat: Seat) -> None:
    if not by.speaks_for(seat):
        raise Refused(_("That one is for another player to tap."))
