"""What a room keeps about its stand-ins: the seats that play themselves for a lone learner."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rooms.contract.codec import Codec
from rooms.contract.stand_ins import Memory
from rooms.contract.table import Instant, Seat

# The key of the device that they sit on. A browser's key is a hash, so it can't be this.
DEVICE_KEY = "stand-ins"


@dataclass(frozen=True)
class StandInsState:
    """What each stand-in remembers of the game numbered `deal`, and when the next one moves."""

    deal: int = 0
    memories: Mapping[Seat, Memory] = field(default_factory=dict, repr=False)
    due: Instant | None = None


CODEC: Codec[StandInsState] = Codec(StandInsState)
