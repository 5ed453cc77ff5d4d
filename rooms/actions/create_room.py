"""Creates a room."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_language

from rooms import models
from rooms.access import codes, overload
from rooms.access.rate_limits import Limit, OverLimit
from rooms.actions import screening
from rooms.actions.joining import seat_player
from rooms.contract.game import AnyGame, Preset
from rooms.contract.moves import Move, Refused
from rooms.contract.words import _
from rooms.shelf import GAMES
from rooms.state import time_and_chance
from rooms.state.members import Role
from rooms.state.switches import PRESETS
from rooms.state.visitor import Visitor
from rooms.storage import expiry, load

logger = logging.getLogger(__name__)
MOST_ROOMS = 5000


@transaction.atomic
def create_room(
    visitor: Visitor,
    game: AnyGame,
    names: Iterable[str] = (),
    *,
    passed_round: bool = False,
    practice: bool = False,
    brisk: bool = False,
    preset: Preset = Preset.PARTY,
    options: Move | None = None,
) -> str:
    """Creates a room hosted by `visitor`, with a seat for each name, and returns its code."""
    overload.load.must_allow_a_room()
    Limit.NEW_ROOMS.count(visitor.address)
    expiry.sweep()
    if models.Room.objects.count() >= settings.LIMITS.get("rooms", MOST_ROOMS):
        raise OverLimit(_("This server has all the rooms it can hold. Try again later."))
    chosen = {}
    if options:
        chosen[game.key] = load.options_codec(game).dump(game.in_language(options, visitor.dialect))
    room = models.Room.objects.create(
        code=codes.fresh(),
        game=game.key,
        changed_at=time_and_chance.now(),
        code_hidden=passed_round,
        practice=practice,
        brisk=brisk,
        switches=asdict(PRESETS[preset]),
        options=_options_for(preset, visitor.dialect) | chosen,
        language=visitor.language or get_language(),
    )
    host = room.devices.create(
        key=visitor.key,
        role=Role.HOST,
        founder=True,
        passed_round=passed_round,
        seen_at=time_and_chance.now(),
    )
    for name in names:
        with suppress(Refused):
            screening.check_text(opened := load.room(room.pk), name)
            seat_player(opened, name, host.pk)
    logger.info("room=%s opened", room.pk)
    return room.code


def _options_for(preset: Preset, language: str) -> dict[str, str]:
    return {
        key: load.options_codec(game).dump(game.in_language(game.options_for(preset), language))
        for key, game in GAMES.items()
    }
