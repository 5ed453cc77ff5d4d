"""The news that a room shows for a while as a banner."""

from dataclasses import dataclass
from typing import Literal

from rooms.contract.table import Instant, Seat

News = Literal[
    "seat_moved",
    "controls_shared",
    "handed_over",
    "took_over",
    "took_back",
    "claim_refused",
    "left",
    "name_hidden",
    "group_kept",
    "place_refused",
]
NEWS_SECONDS = 45


@dataclass(frozen=True, slots=True)
class Announcement:
    """A banner that shows `until` a time, on one device (`to`) or on all of them."""

    what: News
    seat: Seat | None
    until: Instant
    to: int | None = None
