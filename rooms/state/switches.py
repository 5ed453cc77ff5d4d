"""The switches that fit a room to its kind of evening, and the presets that set them together."""

from dataclasses import dataclass
from typing import Literal

from rooms.contract.game import Preset

Switch = Literal["apart", "family_friendly", "slow_clocks", "no_watchers"]


@dataclass(frozen=True)
class Switches:
    """A room's switches. A `table_size` of 0 keeps everyone at one table."""

    table_size: int = 0
    apart: bool = False
    family_friendly: bool = False
    slow_clocks: bool = False
    no_watchers: bool = False


PRESETS = {
    Preset.PARTY: Switches(),
    Preset.CLASSROOM: Switches(table_size=6, family_friendly=True, no_watchers=True),
    Preset.PUB: Switches(table_size=8),
    Preset.CALL: Switches(apart=True),
}
