"""The host's switches that fit a room to its kind of evening."""

from dataclasses import dataclass

from rooms.contract.game import Preset
from rooms.contract.parts import Parts, Sheet, Tap
from rooms.contract.words import Text, _
from rooms.state import moves
from rooms.state.switches import Switch, Switches

PRESET_NAMES = {
    Preset.PARTY: (_("Party"), _("Put it on the TV. Everyone joins from their phone.")),
    Preset.CLASSROOM: (_("Classroom"), _("Tables of six, family friendly, and no watchers.")),
    Preset.PUB: (_("Pub"), _("Tables of eight, with typing in place of talking.")),
    # Translators: A kind of evening: playing over a video call.
    Preset.CALL: (_("Call"), _("Send a link. Everyone gets the show on their own screen.")),
}
_SWITCHES: dict[Switch, tuple[Text, Text]] = {
    "family_friendly": (_("Family friendly"), _("Refuses rude names, clues and write-ins.")),
    "slow_clocks": (_("Double the clocks"), _("For a stream’s delay, or a slower table.")),
    "apart": (_("Playing apart"), _("On a call: every player’s page holds the stage too.")),
    "no_watchers": (_("No watchers"), _("Closes the doors on the audience.")),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Toggle(Tap):
    """A button that shows whether a switch is on, and turns it the other way."""

    template = "room/parts/toggle.html"
    help: Text
    is_on: bool


def sheet(switches: Switches) -> Parts:
    toggles = []
    for name, (label, help) in _SWITCHES.items():
        is_on = getattr(switches, name)
        toggles.append(Toggle(label, moves.SetSwitch(name, not is_on), help=help, is_on=is_on))
    # Translators: The room's on-or-off settings.
    return (Sheet(_("Switches"), _("Fit the room to the evening"), tuple(toggles)),)
