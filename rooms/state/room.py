"""A room at one revision, as the immutable value that moves change and screens are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rooms.contract.game import AnyGame, Briefing, Feat, UsedUp
from rooms.contract.moves import Move
from rooms.contract.polls import Poll
from rooms.contract.table import Instant, People, Person, Seat, Table, Viewer
from rooms.contract.words import Text, _
from rooms.state.announcements import Announcement
from rooms.state.audience import Audience
from rooms.state.group import GroupState
from rooms.state.match import MatchState, Result
from rooms.state.members import DeviceState, Members, PlayerState, Role
from rooms.state.presence import Presence
from rooms.state.stand_ins import StandInsState
from rooms.state.switches import Switches
from rooms.state.visitor import Visitor


@dataclass(frozen=True)
class RoomState:
    """Everything about a room. `taps` counts each device's accepted taps, by its key.

    A room of several tables has `matches`, by table, and no `match`. `at` gives the room as one
    table sees it, which is then played and drawn as a room of one table is.
    """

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
    stand_ins: StandInsState | None = None
    switches: Switches = field(default_factory=Switches)
    audience: Audience = field(default_factory=Audience)
    matches: Mapping[int, MatchState] = field(default_factory=dict)
    held: bool = False
    language: str = "en"
    at_table: int | None = None
    group: GroupState | None = None
    may_be_kept: bool = False  # As a new group.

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
    def is_split(self) -> bool:
        return bool(self.members.tables or self.matches)

    def at(self, table: int) -> "RoomState":
        """Returns the room as one of its tables sees it."""
        if table not in self._at:
            self._at[table] = replace(self, match=self.matches.get(table), at_table=table)
        return self._at[table]

    @cached_property
    def _at(self) -> dict[int, "RoomState"]:
        return {}

    @property
    def whole(self) -> "RoomState":
        """Undoes `at`."""
        return self if self.at_table is None else replace(self, match=None, at_table=None)

    def around(self, seat: Seat) -> "RoomState":
        """Returns the room as this seat's table sees it."""
        table = self.members.table_of.get(seat)
        return self if table is None else self.at(table)

    def seen_by(self, visitor: Visitor) -> "RoomState":
        """Returns the table whose match a visitor's page shows, or else the whole room."""
        if not self.matches or self.at_table is not None:
            return self
        table = visitor.table
        if not visitor.on_tv or visitor.on_stage:
            device = self.devices.get(visitor.key)
            table = device.table if device and self.seats_on(device) else None
        return self.at(table) if table is not None and table in self.matches else self

    @property
    def views(self) -> tuple["RoomState", ...]:
        """The room as seen from each of the matches that it is showing."""
        return (self,) if self.match else tuple(map(self.at, self.matches))

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in the room, or those at the table that it is seen from."""
        if self.at_table is None:
            return tuple(self.players)
        return self.members.tables.get(self.at_table, ())

    @property
    def phones(self) -> list[DeviceState]:
        """The devices in the room, or those at the table that it is seen from."""
        return [d for d in self.devices.values() if self.at_table in (None, d.table)]

    @cached_property
    def deals(self) -> int:
        """The number of the game on show among all that were dealt here, or else of the latest."""
        if self.match and self.at_table is not None:
            return [result.match for result in self.results].index(self.match.id) + 1
        return len(self.results)

    @cached_property
    def table(self) -> Table:
        playing = [self.players[seat] for seat in self.seats if not self.players[seat].sitting_out]
        shared = len({player.device_id for player in playing}) < len(playing)
        seats, on = tuple(player.seat for player in playing), self.switches
        people = tuple(self.people[seat] for seat in seats)
        return Table(seats, shared and not self.practice, on.apart, on.slow_clocks, people, self.id)

    @cached_property
    def in_match(self) -> frozenset[Seat]:
        return frozenset(self.game.players(self.match.state) if self.match else ())

    @cached_property
    def under_way(self) -> bool:
        if self.match is None and self.at_table is None:
            return any(view.under_way for view in self.views)
        return self.match is not None and self.game.points(self.match.state) is None

    @cached_property
    def deadline(self) -> Instant | None:
        """When the next clock runs out, in real time."""
        if self.match is None and self.at_table is None:
            return min((v.deadline for v in self.views if v.deadline is not None), default=None)
        if self.match is None or self.match.paused_at is not None:
            return None
        deadline = self.game.deadline(self.match.state)
        return None if deadline is None else deadline + self.match.paused_for

    @cached_property
    def poll(self) -> Poll | None:
        return self.game.poll(self.match.state) if self.match and self.under_way else None

    @cached_property
    def hosts_are_gone(self) -> bool:
        return all(d.presence is Presence.GONE for d in self.devices.values() if d.is_host)

    def problem_with(self, setup: Briefing) -> Text | None:
        """Returns why the game can't be dealt: the number of players, or else its options."""
        if self.at_table is None and self.members.tables:
            for table in self.members.tables:
                if misfit := self.game.box.misfit(self.at(table).table):
                    return _("Table %(number)s: %(problem)s", number=table, problem=misfit)
            return setup.problem
        return self.game.box.misfit(self.table) or setup.problem

    def is_idle(self, seat: Seat) -> bool:
        """Whether a player can only watch the match, as one who is out or came late does."""
        if self.match is None:
            return False
        return seat not in self.in_match or self.game.is_idle(self.match.state, seat)

    def is_overdue(self, now: Instant) -> bool:
        return self.deadline is not None and self.deadline <= now

    @cached_property
    def stand_in_due(self) -> Instant | None:
        """When the next stand-in moves. They wait in a pause, and while the learner is offline."""
        if self.stand_ins is None or self.match is None or self.match.paused_at is not None:
            return None
        watched = any(d.founder and d.presence is Presence.HERE for d in self.devices.values())
        return self.stand_ins.due if watched else None

    def stand_in_is_due(self, now: Instant) -> bool:
        return self.stand_in_due is not None and self.stand_in_due <= now

    def must_catch_up(self, now: Instant) -> bool:
        return self.is_overdue(now) or self.stand_in_is_due(now)

    def seats_on(self, device: DeviceState) -> tuple[Seat, ...]:
        return tuple(seat for seat, p in self.players.items() if p.device_id == device.id)

    def device_of(self, seat: Seat) -> DeviceState:
        return next(d for d in self.devices.values() if d.id == self.players[seat].device_id)

    @cached_property
    def absent_members(self) -> Mapping[int, Person]:
        """The group's people who have no seat, by their ids."""
        seated = {player.member_id for player in self.players.values()}
        people = self.group.people if self.group else {}
        return {id: person for id, person in people.items() if id not in seated}

    def has_removed(self, visitor: Visitor) -> bool:
        device = self.devices.get(visitor.key)
        return device is not None and device.role == Role.REMOVED

    def viewer(self, visitor: Visitor) -> Viewer:
        """Decides whose secrets a visitor's page may show, and whether it has the controls.

        The room page never shows anybody's secrets, even in the host's browser.
        """
        device = None if visitor.on_stage else self.devices.get(visitor.key)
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
        """Returns `viewer` as the game sees them.

        Seats that are not in the match, such as a latecomer's, are left out. A table's host counts
        as a host.
        """
        if (
            self.at_table is not None
            and self.members.table_hosts.get(self.at_table) in viewer.seats
        ):
            viewer = replace(viewer, is_host=True)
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
        return f"{taps}.{self.seen_by(visitor)._question}" if timely else str(taps)

    @cached_property
    def _question(self) -> str:
        if self.match is None:
            return f"{self.deals}.{'lesson' if self.teaching else 'lobby'}"
        return f"{self.deals}.{self.match.step}"
