"""Opens a new room for a group."""

from contextlib import suppress

from rooms import models
from rooms.actions.create_room import create_room
from rooms.actions.joining import seat_player
from rooms.contract.moves import Refused
from rooms.shelf import GAMES
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import groups, load


def play_again(group: models.Group, host: Visitor, *, brisk: bool) -> RoomState:
    """Opens a room with the group's set-up. If it last played on one phone, it is seated again."""
    with groups.changing(group):
        seated = list(group.members.exclude(place_on_phone=None).order_by("place_on_phone"))
        game = GAMES.get(group.game) or next(iter(GAMES.values()))
        code = create_room(host, game, passed_round=bool(seated), brisk=brisk)
        room = models.Room.objects.get(code=code)
        room.group, room.switches, room.options = group, group.switches, group.options
        room.save()
        for member in seated:
            with suppress(Refused):
                seat_player(load.room(room.pk), member.name, room.devices.get().pk, member.pk)
    return load.room(room.pk)
