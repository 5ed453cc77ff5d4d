"""Turns new rooms away while this process can barely keep up, so that games under way go on."""

from collections import deque
from statistics import median

from rooms.access.rate_limits import OverLimit
from rooms.contract.words import _

SAMPLES = 20
_MOST_LAG_SECONDS = 0.02
_MOST_BUSY = 0.85
# With fewer rooms, something else is the cause, such as an import, and it will pass.
_FEWEST_ROOMS = 50


class Load:
    """The latest samples of how late the event loop runs, and how much of a core it uses."""

    def __init__(self) -> None:
        self._samples = deque([(0.0, 0.0)] * SAMPLES, SAMPLES)
        self.is_too_high = False

    def note(self, *, lag: float, busy: float, rooms: int) -> None:
        self._samples.append((lag, busy))
        lags, shares = zip(*self._samples, strict=True)
        is_strained = median(lags) > _MOST_LAG_SECONDS or median(shares) > _MOST_BUSY
        self.is_too_high = is_strained and rooms >= _FEWEST_ROOMS

    def must_allow_a_room(self) -> None:
        if self.is_too_high:
            raise OverLimit(
                _("This server is too busy for another room. Try again in a few minutes.")
            )


load = Load()
