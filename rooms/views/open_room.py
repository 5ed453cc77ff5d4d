"""Lets a game's own page open a room."""

from django.http import HttpRequest

from rooms import models
from rooms.access import cookies
from rooms.access.identity import visitor_of
from rooms.actions.create_room import create_room
from rooms.contract.game import AnyGame
from rooms.contract.moves import Move


def open_room(request: HttpRequest, game: AnyGame, options: Move) -> tuple[int, str]:
    """Opens a room that this request's device hosts, and returns its id and its code."""
    brisk = cookies.prefers_brisk(request)
    code = create_room(visitor_of(request), game, brisk=brisk, options=options)
    return models.Room.objects.get(code=code).pk, code
