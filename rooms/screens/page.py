"""Builds a whole page for one visitor, as named regions of parts."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rooms.contract.game import PARLOUR
from rooms.contract.parts import Moment, Parts, Screen
from rooms.contract.table import Viewer
from rooms.screens import audience, banners, finale, join, lobby, match, menu, solo, tables
from rooms.screens.parts import Bar, ClockFace, Pace, Place, Stage
from rooms.state import time_and_chance
from rooms.state.members import Members
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor


@dataclass(frozen=True, slots=True)
class Frame:
    """The regions that a game's moves can't change, such as the menu.

    They are reused for as long as the room's `members` is the same object.
    """

    members: Members
    viewer: Viewer
    has_entered: bool
    runs_the_game: bool
    regions: dict[str, Parts]


class Page(NamedTuple):
    frame: Frame
    regions: dict[str, Parts]
    moment: Moment | None
    deal: int
    timely_step: str
    anytime_step: str


def page(room: RoomState, visitor: Visitor, faces: Parts, frame: Frame | None = None) -> Page:
    """Builds a visitor's page. Pass the `frame` of their last page, if any, to save work."""
    room = room.seen_by(visitor)
    if room.at_table is not None:
        faces = clock_faces(room)
    if frame is None or frame.members is not room.members:
        frame = _frame(room, visitor)
    screen, hosting = _screen(room, visitor, frame), frame.runs_the_game
    has_controls = hosting and frame.has_entered
    regions = {
        "place": (place(room, frame),),
        **frame.regions,
        "prompt": (screen.prompt,),
        "dials": faces if frame.has_entered else (),
        "board": screen.board,
        "taps": screen.taps,
        "tools": screen.tools if hosting else (),
        "game": menu.for_the_game(room, frame.viewer) if has_controls else (),
        "requests": banners.requests(room) if has_controls else (),
        "watchers": audience.count(room) if visitor.on_tv or frame.viewer.is_host else (),
    }
    if room.stand_ins:
        regions |= solo.regions(room, frame.viewer, regions["news"])
    timely, anytime = room.step(visitor, timely=True), room.step(visitor, timely=False)
    return Page(frame, regions, screen.moment, room.deals, timely, anytime)


def place(room: RoomState, frame: Frame) -> Place:
    """Returns the game's place during its lesson and its match, and otherwise the parlour."""
    in_game = frame.has_entered and bool(room.match or room.matches or room.teaching)
    return _place(room.game.box.place, in_game)


@cache
def _place(of_the_game: str, in_game: bool) -> Place:
    return Place(of_the_game if in_game else PARLOUR, of_the_game)


def clock_faces(room: RoomState) -> Parts:
    """Returns the clocks as they read now, which is the same for every viewer."""
    if room.match is None:
        return ()
    now, paused = room.match.game_time(time_and_chance.now()), room.match.paused_at is not None
    return tuple(
        ClockFace.of(dial, now, paused=paused) for dial in room.game.dials(room.match.state)
    )


def _frame(room: RoomState, visitor: Visitor) -> Frame:
    viewer, device = room.viewer(visitor), room.devices.get(visitor.key)
    has_entered = viewer.on_tv or bool(viewer.seats) or bool(device and device.passed_round)
    me = None if viewer.me is None else room.people[viewer.me]
    code = "" if room.code_hidden else room.code
    table = room.at_table or tables.own_table(room, viewer)
    has_skip_button = viewer.is_host and has_entered and not viewer.on_tv
    regions: dict[str, Parts] = {
        "bar": (Bar(room.game.box.title, me, code, room.locked, table),),
        "stage": (Stage(room.code),) if room.switches.apart and viewer.seats else (),
        "pace": (Pace(room.brisk, room.skips, viewer.is_host, has_skip_button),),
        "news": banners.banners(room, device, viewer) if has_entered else (),
        "options": menu.menu(room, visitor, viewer) if has_entered else menu.ways_out(room, viewer),
        "reference": menu.reference(room, visitor, has_entered=has_entered),
    }
    return Frame(room.members, viewer, has_entered, room.in_game(viewer).is_host, regions)


def _screen(room: RoomState, visitor: Visitor, frame: Frame) -> Screen:
    if not frame.has_entered:
        return join.screen(room, visitor)
    if room.match:
        return match.screen(room, room.match, visitor, frame.viewer)
    if room.matches:
        return tables.overview(room, visitor, frame.viewer)
    if room.ended:
        return finale.screen(room, visitor, frame.viewer)
    if room.teaching:
        return lobby.lesson(room, frame.viewer)
    return lobby.screen(room, visitor, frame.viewer)
