"""A whole page for one visitor, as named regions."""

from dataclasses import dataclass

from rooms import world
from rooms.contract.parts import Moment, Parts, Screen
from rooms.contract.table import Viewer
from rooms.party import Party, Visitor
from rooms.screens import door, lobby, match, menu, news
from rooms.screens.parts import Bar, Face, Rules


@dataclass(frozen=True, slots=True)
class Page:
    regions: dict[str, Parts]
    moment: Moment | None
    timely_step: str
    anytime_step: str
    seated: bool


def page(party: Party, visitor: Visitor, faces: Parts) -> Page:
    viewer, box = party.viewer(visitor), party.game.box
    device = party.devices.get(visitor.key)
    inside = viewer.on_tv or bool(viewer.seats) or bool(device and device.passed_round)
    screen = _screen(party, visitor, viewer) if inside else door.screen(party, device)
    me = None if viewer.me is None else party.people[viewer.me]
    regions: dict[str, Parts] = {
        "bar": (Bar(box.title, me, "" if party.code_hidden else party.code, party.locked),),
        "news": news.banners(party, device, viewer) if inside else (),
        "prompt": (screen.prompt,),
        "dials": faces if inside else (),
        "board": screen.board,
        "taps": screen.taps,
        "tools": screen.tools if viewer.is_host else (),
        "options": menu.menu(party, visitor, viewer) if inside else menu.ways_out(party, viewer),
        "rulebook": (Rules(box.title, box.rules_template),),
    }
    timely, anytime = party.step(visitor, timely=True), party.step(visitor, timely=False)
    return Page(regions, screen.moment, timely, anytime, bool(viewer.seats))


def faces(party: Party) -> Parts:
    """The clocks as they read now, which is the same for everyone."""
    if party.match is None:
        return ()
    now, paused = party.match.game_time(world.now()), party.match.paused_at is not None
    return tuple(Face.of(dial, now, paused=paused) for dial in party.game.dials(party.match.state))


def _screen(party: Party, visitor: Visitor, viewer: Viewer) -> Screen:
    if party.match:
        return match.screen(party, party.match, visitor, viewer)
    if party.teaching:
        return lobby.lesson(party, viewer)
    return lobby.screen(party, visitor, viewer)
