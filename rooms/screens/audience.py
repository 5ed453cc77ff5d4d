"""What a room shows of its watchers, and a watcher's own buttons."""

from dataclasses import dataclass

from rooms.contract.parts import Group, Link, Note, Part, Parts, Tap
from rooms.contract.words import _
from rooms.screens import polls, tables
from rooms.state import moves
from rooms.state.audience import AskForSeat, WatcherState
from rooms.state.room import RoomState


@dataclass(frozen=True, slots=True)
class Watching(Part):
    template = "room/parts/watching.html"
    count: int


def count(room: RoomState) -> Parts:
    watching = 0 if room.switches.no_watchers else room.audience.watching
    return (Watching(watching),) if watching else ()


def is_offered(room: RoomState) -> bool:
    """Whether someone who can't get a seat should be offered a place in the audience."""
    return bool(room.members.no_seat_left) and not room.locked and not room.switches.no_watchers


def invite(room: RoomState) -> Parts:
    """Returns the host's button that gives a free seat to a watcher who has asked for one."""
    if not room.audience.asking or room.members.no_seat_left or room.switches.no_watchers:
        return ()
    label = _("Let a watcher in (%(count)s asking)", count=room.audience.asking)
    return (Tap(label, moves.InviteWatcher()),)


def own_taps(room: RoomState, watcher: WatcherState) -> Parts:
    """Returns the only part of a watcher's page that is not the same for them all."""
    match = room.match.id if room.match else None
    picks = {poll: seat for (of, poll), seat in watcher.picks.items() if of == match}
    others = (*_seat(room, watcher), *polls.results(room, picks))
    if room.at_table is not None:
        others += (tables.ALL_TABLES,)
    return *([Group(others)] if others else ()), *polls.ask(room, picks)


def _seat(room: RoomState, watcher: WatcherState) -> Parts:
    device = room.devices.get(watcher.key)
    if device and room.seats_on(device):
        return (Link(_("Back to my seat"), f"/{room.code}"),)
    if device and device.invited:
        take = Link(_("Take my seat"), f"/{room.code}", look="main")
        return Note(_("The host has a seat for you.")), take
    if watcher.asking:
        return (Tap(_("Stop asking for a seat"), AskForSeat(asking=False)),)
    if room.members.no_seat_left or room.practice:
        return ()
    return (Tap(_("Ask for a seat"), AskForSeat(asking=True)),)
