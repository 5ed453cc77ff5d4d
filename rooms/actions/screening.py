"""Keeps rude words off the screens: refuses them as they are typed, and hides players' names."""

from django.utils.translation import gettext

from rooms import models
from rooms.actions import require
from rooms.contract.moves import Move, Refused
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.screens.looks import ANIMAL_NAMES, COLOUR_NAMES
from rooms.state import names
from rooms.state.room import RoomState
from rooms.state.rude_words import is_rude
from rooms.storage import load, update


def check_move(room: RoomState, move: Move) -> None:
    """Refuses a move that would show others a rude word, if the room is family friendly."""
    for field in move.screened:
        check_text(room, getattr(move, field))


def check_text(room: RoomState, typed: str) -> None:
    if room.switches.family_friendly and is_rude(typed):
        raise Refused(
            _("This room is family friendly, and that might be misread. Try another way to put it.")
        )


def hide_rude_names(room: RoomState) -> None:
    """Hides each name that a family-friendly room would have refused, a leaver's too."""
    rows = models.Player.objects.filter(room=room.id, came_back_as=None)
    for seat, name in list(rows.values_list("seat", "name")):
        if is_rude(name):
            hide_name(load.room(room.id), seat)  # Read again, for the names already given.


def hide_name(room: RoomState, seat: Seat) -> None:
    """Replaces a name with the player's colour and animal, until the host renames them."""
    player = room.members.latest.get(seat) or room.players[require.seat(room, seat)]
    update.player(room, player.seat, name=_neutral_name(room, player.seat), name_locked=True)
    if player.device_id is not None:
        update.announce(room, "name_hidden", player.seat, to=player.device_id)


def _neutral_name(room: RoomState, seat: Seat) -> str:
    person = room.people[seat]
    # Translators: Stands in for a hidden name. Any colour must go with any animal.
    name = gettext("%(colour)s %(animal)s") % {
        "colour": gettext(COLOUR_NAMES[person.colour].message),
        "animal": gettext(ANIMAL_NAMES[person.avatar].message),
    }
    taken = [other.name for other in room.members.latest.values() if other.seat != seat]
    return names.numbered_if_taken(name, taken)
