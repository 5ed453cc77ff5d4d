"""A room at one revision, as the immutable value that moves change and screens are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from rooms.contract.game import AnyGame, Briefing, Feat, UsedUp
from rooms.contract.moves import Move
from rooms.contract.table import Instant, People, Seat, Table, Viewer
from rooms.contract.words import Text
from rooms.state.members import DeviceState, Members, PlayerState, Role
from rooms.state.presence import Presence
from rooms.state.switches import Switches
from rooms.state.visitor import Visitor

News = Literal[
    "seat_moved",
    "controls_shared",
    "handed_over",
    "took_over",
    "took_back",
    "claim_refused",
    "left",
    "name_hidden",
]
NEWS_SECONDS = 45


@dataclass(frozen=True, slots=True)
class MatchState:
    """The current match: the game's own `state`, and what the room tracks about it.

    `step` rises whenever the game asks a new question. `paused_for` is the total of earlier pauses.
    """

    id: int
    state: Any
    step: int = 0
    waiting_named: bool = False
    paused_at: Instant | None = None
    paused_for: float = 0
    paused_itself: bool = False
    redealt: bool = False

    def game_time(self, now: Instant) -> Instant:
        """Converts real time to the game's, which stands still during a pause."""
        return (now if self.paused_at is None else self.paused_at) - self.paused_for


@dataclass(frozen=True, slots=True)
class Result:
    """A match that was dealt in this room. `points` is None unless it was played to the end."""

    match: int
    game: str
    points: Mapping[Seat, int] | None


@dataclass(frozen=True, slots=True)
class Announcement:
    """A banner that shows `until` a time, on one device (`to`) or on all of them."""

    what: News
    seat: Seat | None
    until: Instant
    to: int | None = None


@dataclass(frozen=True)
class RoomState:
    """Everything about a room. `taps` counts each device's accepted taps, by its key."""

    id: int
    code: str
    revision: int
    game: AnyGame
    options: Move
    teaching: bool
    locked: bool
    code_hidden: bool
    practice: bool
    announcements: tuple[Announcement, ...]
    members: Members
    taps: Mapping[str, int]
    results: tuple[Result, ...]
    match: MatchState | None
    ended: bool = False
    setup: Briefing | None = None
    used_up: UsedUp | None = None
    feats: tuple[Feat, ...] = ()  # Loaded only once the evening has ended.
    brisk: bool = False
    skips: int = 0
    switches: Switches = field(default_factory=Switches)

    @property
    def devices(self) -> Mapping[str, DeviceState]:
        return self.members.devices

    @property
    def players(self) -> Mapping[Seat, PlayerState]:
        return self.members.players

    @property
    def people(self) -> People:
        return self.members.people

    @property
    def deals(self) -> int:
        """How many games have been dealt here, which is also the number of the latest."""
        return len(self.results)

    @cached_property
    def table(self) -> Table:
        playing = [player for player in self.players.values() if not player.sitting_out]
        shared = len({player.device_id for player in playing}) < len(playing)
        seats, on = tuple(player.seat for player in playing), self.switches
        people = tuple(self.people[seat] for seat in seats)
        return Table(seats, shared and not self.practice, on.apart, on.slow_clocks, people)

    @cached_property
    def in_match(self) -> frozenset[Seat]:
        return frozenset(self.game.players(self.match.state) if self.match else ())

    @cached_property
    def under_way(self) -> bool:
        return self.match is not None and self.game.points(self.match.state) is None

    @cached_property
    def deadline(self) -> Instant | None:
        """When the next clock runs out, in real time."""
        if self.match is None or self.match.paused_at is not None:
            return None
        deadline = self.game.deadline(self.match.state)
        return None if deadline is None else deadline + self.match.paused_for

    @cached_property
    def hosts_are_gone(self) -> bool:
        return all(d.presence is Presence.GONE for d in self.devices.values() if d.is_host)

    def problem_with(self, setup: Briefing) -> Text | None:
        """Returns why the game can't be dealt: the number of players, or else its options."""
        return self.game.box.misfit(self.table) or setup.problem

    def is_overdue(self, now: Instant) -> bool:
        return self.deadline is not None and self.deadline <= now

    def seats_on(self, device: DeviceState) -> tuple[Seat, ...]:
        return tuple(seat for seat, p in self.players.items() if p.device_id == device.id)

    def device_of(self, seat: Seat) -> DeviceState:
        return next(d for d in self.devices.values() if d.id == self.players[seat].device_id)

    def has_removed(self, visitor: Visitor) -> bool:
        device = self.devices.get(visitor.key)
        return device is not None and device.role == Role.REMOVED

    def viewer(self, visitor: Visitor) -> Viewer:
        """Decides whose secrets a visitor's page may show, and whether it has the controls.

        The room page never shows anybody's secrets, even in the host's browser.
        """
        device = self.devices.get(visitor.key)
        if device is None or visitor.on_tv:
            return Viewer(is_host=bool(device and device.is_host), on_tv=visitor.on_tv)
        seats = self.seats_on(device)
        if self.practice and visitor.seat in seats:
            return Viewer(visitor.seat, frozenset([visitor.seat]))
        # If the holder has just left, they still have the phone: it must not show the other seat.
        if len(seats) == 1 and not device.passed_round and device.holder in (None, *seats):
            return Viewer(seats[0], frozenset(seats), device.is_host)
        holder = device.holder if device.holder in seats else None
        return Viewer(holder, frozenset(seats), device.is_host, shared=bool(seats))

    def in_game(self, viewer: Viewer) -> Viewer:
        """Returns `viewer` without the seats that are not in the match, such as a latecomer's."""
        if self.switches.apart:
            viewer = replace(viewer, apart=True)
        if viewer.seats <= self.in_match:
            return viewer
        me = viewer.me if viewer.me in self.in_match else None
        return replace(viewer, me=me, seats=viewer.seats & self.in_match)

    def step(self, visitor: Visitor, *, timely: bool) -> str:
        """Returns the token that a form must carry to be accepted now.

        It holds the device's count of taps, so that a repeated tap is refused while other devices'
        forms stay valid. For a timely move it also holds the current question, so that a late tap
        is refused.
        """
        taps = self.taps.get(visitor.key, 0)
        return f"{taps}.{self._question}" if timely else str(taps)

    @cached_property
    def _question(self) -> str:
        if self.match is None:
            return f"{self.deals}.{'lesson' if self.teaching else 'lobby'}"
        return f"{self.deals}.{self.match.step}"
