"""What a chat app shows for a link to a room."""

from typing import NamedTuple

from rooms.contract.words import Text, _
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor


class Preview(NamedTuple):
    title: Text
    description: Text
    origin: str


def of(room: RoomState, visitor: Visitor) -> Preview:
    """Names the game, but no player. While the code is hidden, it is the same for every room."""
    if room.code_hidden:
        about = _("Party games in your browser. No app, no account.")
        return Preview(_("Parlour requests your company"), about, visitor.origin)
    box = room.game.box
    return Preview(_("Come and play %(game)s", game=box.title), box.blurb, visitor.origin)
