"""Creates a room in which one person learns a game among stand-ins."""

from django.db import transaction
from django.utils.translation import gettext

from rooms import models
from rooms.actions.create_room import create_room
from rooms.actions.joining import seat_player
from rooms.contract.game import AnyGame
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.screens.looks import ANIMAL_NAMES
from rooms.state.stand_ins import CODEC, DEVICE_KEY, StandInsState
from rooms.state.visitor import Visitor
from rooms.storage import load

_NEVER_OFFLINE = 1e11  # As the time at which their device was last seen.


@transaction.atomic
def create_solo_room(visitor: Visitor, game: AnyGame) -> str:
    """Creates a locked practice room that opens on the game's lesson, and returns its code."""
    if game.stand_ins is None:
        raise Refused(_("%(game)s has no stand-ins to practise with.", game=game.box.title))
    learner, *others = (gettext(each.message) for each in ANIMAL_NAMES[: game.stand_ins.players])
    rooms = models.Room.objects.filter(code=create_room(visitor, game, [learner], practice=True))
    room = rooms.get()
    room.devices.update(joined=True)
    device = room.devices.create(key=DEVICE_KEY, seen_at=_NEVER_OFFLINE)
    for animal in others:
        # Translators: A computer player's name, which must fit in 20 characters.
        seat_player(load.room(room.pk), gettext("Robo %(animal)s") % {"animal": animal}, device.pk)
    options = game.in_language(game.stand_ins.options, visitor.dialect)
    rooms.update(
        options={game.key: load.options_codec(game).dump(options)},
        stand_ins=CODEC.dump(StandInsState()),
        teaching=True,
        locked=True,
        code_hidden=True,
    )
    return room.code
