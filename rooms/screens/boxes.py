"""The games as boxes: on the lobby's shelf, and opening as a lesson begins."""

from dataclasses import dataclass

from rooms.contract.game import Box
from rooms.contract.parts import Moment, Part, Parts, Tap
from rooms.contract.table import Person, Viewer
from rooms.contract.words import Text, _
from rooms.shelf import GAMES
from rooms.state import moves
from rooms.state.room import RoomState


@dataclass(frozen=True, slots=True)
class GameBox(Part):
    """A game's box, whose picture is `art/box.svg` in the static folder of its place."""

    template = "room/parts/game_box.html"
    title: Text
    icon: str
    place: str
    fewest: int
    most: int
    is_chosen: bool

    @classmethod
    def of(cls, box: Box, *, is_chosen: bool) -> "GameBox":
        return cls(box.title, box.icon, box.place, box.fewest, box.most, is_chosen)


@dataclass(frozen=True, slots=True, kw_only=True)
class SwitchBox(Tap):
    """A game's box that is also the host's button for switching to it."""

    template = "room/parts/switch_box.html"
    box: GameBox


@dataclass(frozen=True, slots=True)
class Shelf(Part):
    """Boxes, and perhaps the viewer's own portrait standing beside them."""

    template = "room/parts/shelf.html"
    boxes: Parts
    me: Person | None = None


@dataclass(frozen=True, slots=True)
class OpeningBox(Part):
    template = "room/parts/opening_box.html"
    box: GameBox


def shelf(room: RoomState, viewer: Viewer) -> Shelf:
    """Returns every game for the TV and the host, and only the chosen one for a guest's phone."""
    if not viewer.on_tv and not viewer.is_host:
        return chosen(room, None if viewer.me is None else room.people[viewer.me])
    boxes: list[Part] = []
    for key, game in GAMES.items():
        box = GameBox.of(game.box, is_chosen=game is room.game)
        if viewer.is_host and not box.is_chosen:
            label = _("Switch to %(game)s", game=box.title)
            boxes.append(SwitchBox(label, moves.SwitchGame(key), box=box))
        else:
            boxes.append(box)
    return Shelf(tuple(boxes))


def chosen(room: RoomState, me: Person | None = None) -> Shelf:
    return Shelf((GameBox.of(room.game.box, is_chosen=True),), me)


def opening(room: RoomState) -> Moment:
    box = GameBox.of(room.game.box, is_chosen=True)
    return Moment(f"open-{room.game.key}", "", box.title, cue="box", scene=OpeningBox(box))
