"""The devices in a room, and the players seated on them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from rooms.contract.table import ANIMALS, COLOURS, People, Person, Seat
from rooms.contract.words import Text, ngettext
from rooms.state.presence import Presence

MOST_PLAYERS = 60
MOST_SEATS_EVER = 500


class Role(StrEnum):
    GUEST = auto()
    HOST = auto()
    COHOST = auto()
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class DeviceState:
    """One browser.

    `founder` means that it opened the room, and `passed_round` that it did so for a one-phone game.
    `holder` is the seat that has picked up a shared phone, and `claim` a seat that it has asked
    for. All of its seats are at its `table`. An `invited` one may join even a locked room.
    `claimed_member` is the person in the room's group whom it has asked to be seated as.
    """

    id: int
    key: str
    role: str
    founder: bool
    passed_round: bool
    holder: Seat | None
    claim: Seat | None
    presence: Presence
    joined: bool = False
    table: int | None = None
    invited: bool = False
    claimed_member: int | None = None

    @property
    def is_tv(self) -> bool:
        """Whether it opened the room and no player joined from it. It may still be lent a seat."""
        return self.founder and not self.joined and not self.passed_round

    @property
    def is_host(self) -> bool:
        return self.role in (Role.HOST, Role.COHOST)


@dataclass(frozen=True, slots=True)
class PlayerState:
    """One seat. Someone who leaves and rejoins gets a new one, and none of the old secrets."""

    seat: Seat
    device_id: int | None
    name: str
    avatar: int
    sitting_out: bool
    last_device_id: int | None = None
    name_hidden: bool = False
    came_back_as: Seat | None = None
    colour: int | None = None
    name_locked: bool = False
    member_id: int | None = None


@dataclass(frozen=True)
class Members:
    """All of a room's devices and seats, past and present.

    A game's moves keep the same object, so `is` tells whether anything drawn from it is still
    valid.
    """

    devices: Mapping[str, DeviceState]
    everyone: tuple[PlayerState, ...]

    @cached_property
    def players(self) -> Mapping[Seat, PlayerState]:
        """Those who have not left, in seat order."""
        return {player.seat: player for player in self.everyone if player.device_id is not None}

    @cached_property
    def with_id(self) -> Mapping[int, DeviceState]:
        return {device.id: device for device in self.devices.values()}

    @cached_property
    def absentees(self) -> Mapping[int, Presence]:
        return {d.id: d.presence for d in self.devices.values() if d.presence is not Presence.HERE}

    @cached_property
    def people(self) -> People:
        away = {player.seat for player in self.everyone if player.device_id in self.absentees}
        return {
            seat: Person(seat, now.name, now.avatar, seat in away, now.colour)
            for seat, now in self.latest.items()
        }

    @property
    def free_avatars(self) -> list[int]:
        """The animals that nobody in the room has, or in a crowd those that fewest have."""
        worn = Counter(player.avatar for player in self.players.values())
        fewest = min(worn[avatar] for avatar in range(len(ANIMALS)))
        return [avatar for avatar in range(len(ANIMALS)) if worn[avatar] == fewest]

    def free_colours(self, avatar: int, but_for: Seat | None = None) -> list[int]:
        """Returns the colours in which no player is this animal, its usual one first."""
        twins = (self.people[s] for s, p in self.players.items() if p.avatar == avatar)
        taken = {twin.colour for twin in twins if twin.seat != but_for}
        colours = ((avatar + 3 * step) % COLOURS for step in range(COLOURS))
        return [colour for colour in colours if colour not in taken]

    @cached_property
    def table_of(self) -> Mapping[Seat, int]:
        """Each player's table. It is empty unless the room is split into several."""
        of_device = {d.id: d.table for d in self.devices.values() if d.table is not None}
        return {
            s: of_device[p.device_id] for s, p in self.players.items() if p.device_id in of_device
        }

    @cached_property
    def tables(self) -> Mapping[int, tuple[Seat, ...]]:
        """The seats at each table, by its number, including those that are sitting out."""
        seats: dict[int, list[Seat]] = defaultdict(list)
        for seat, table in self.table_of.items():
            seats[table].append(seat)
        return {table: tuple(seats[table]) for table in sorted(seats)}

    @cached_property
    def table_hosts(self) -> Mapping[int, Seat]:
        """Who runs each table's game: of its players who are online, a host or else the first."""
        hosts = {device.id for device in self.devices.values() if device.is_host}

        def rank(seat: Seat) -> tuple[bool, bool, bool]:
            player = self.players[seat]
            return seat not in self.present, player.sitting_out, player.device_id not in hosts

        return {table: min(seats, key=rank) for table, seats in self.tables.items()}

    @cached_property
    def latest(self) -> Mapping[Seat, PlayerState]:
        """Maps every seat that there has been to the same person's latest one."""
        by_seat = {player.seat: player for player in self.everyone}
        return {seat: by_seat[player.came_back_as or seat] for seat, player in by_seat.items()}

    @property
    def no_seat_left(self) -> Text | None:
        """Why nobody else can join, if the room is at one of its limits."""
        if len(self.players) >= MOST_PLAYERS:
            return ngettext(
                "This room is full: it holds %(count)s player.",
                "This room is full: it holds %(count)s players.",
                MOST_PLAYERS,
            )
        if len(self.everyone) >= MOST_SEATS_EVER:
            return ngettext(
                "This room has been joined %(count)s time, which is its limit. Start a new one.",
                "This room has been joined %(count)s times, which is its limit. Start a new one.",
                MOST_SEATS_EVER,
            )
        return None

    @cached_property
    def present(self) -> frozenset[Seat]:
        return frozenset(seat for seat in self.players if not self.people[seat].away)

    def last_player_on(self, device: int) -> PlayerState | None:
        """Returns whoever last left from a device, unless they have since rejoined."""
        gone = (p for p in self.everyone if p.last_device_id == device and not p.came_back_as)
        return max(gone, key=lambda player: player.seat, default=None)

    def put_down(self, phones: Collection[int]) -> "Members":
        """Returns these members with nobody holding the given shared phones."""
        devices = {
            key: replace(device, holder=None) if device.id in phones else device
            for key, device in self.devices.items()
        }
        return Members(devices, self.everyone)
