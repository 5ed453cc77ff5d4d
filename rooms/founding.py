"""Opening a new room."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import transaction

from rooms import codes, models, store, world
from rooms.contract.game import AnyGame
from rooms.contract.moves import Refused
from rooms.party import Role
from rooms.powers.seating import seat_player


@transaction.atomic
def open_room(
    key: str,
    game: AnyGame,
    names: Iterable[str] = (),
    *,
    passed_round: bool = False,
    practice: bool = False,
) -> str:
    """Returns the code. The device with `key` is the host, and holds a seat for each name."""
    room = models.Room.objects.create(
        code=codes.fresh(),
        game=game.key,
        changed_at=world.now(),
        code_hidden=passed_round,
        practice=practice,
    )
    host = room.devices.create(
        key=key, role=Role.HOST, founder=True, passed_round=passed_round, seen_at=world.now()
    )
    for name in names:
        with suppress(Refused):
            seat_player(store.load(room.pk), name, host.pk)
    return room.code
