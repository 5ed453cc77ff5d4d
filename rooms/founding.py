"""Opening a new room."""

import logging
from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings
from django.db import transaction

from rooms import codes, expiry, models, store, world
from rooms.contract.game import AnyGame
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.limits import Limit, OverLimit
from rooms.powers.seating import seat_player
from rooms.roll import Role
from rooms.visitors import Visitor

logger = logging.getLogger(__name__)
MOST_ROOMS = 5000


@transaction.atomic
def open_room(
    visitor: Visitor,
    game: AnyGame,
    names: Iterable[str] = (),
    *,
    passed_round: bool = False,
    practice: bool = False,
) -> str:
    """Returns the code. The visitor is the host, and holds a seat for each name."""
    Limit.NEW_ROOMS.count(visitor.address)
    expiry.sweep()
    if models.Room.objects.count() >= settings.LIMITS.get("rooms", MOST_ROOMS):
        raise OverLimit(_("This server has all the rooms it can hold. Try again later."))
    room = models.Room.objects.create(
        code=codes.fresh(),
        game=game.key,
        changed_at=world.now(),
        code_hidden=passed_round,
        practice=practice,
    )
    host = room.devices.create(
        key=visitor.key,
        role=Role.HOST,
        founder=True,
        passed_round=passed_round,
        seen_at=world.now(),
    )
    for name in names:
        with suppress(Refused):
            seat_player(store.load(room.pk), name, host.pk)
    logger.info("room=%s opened", room.pk)
    return room.code
