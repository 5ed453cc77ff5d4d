"""The devices in a room, and the players seated on them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from rooms.contract.table import ANIMALS, People, Person, Seat
from rooms.contract.words import Text, _
from rooms.state.presence import Presence

MOST_PLAYERS = len(ANIMALS)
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
    for.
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
        """The animals that no player in the room has."""
        return sorted(
            set(range(MOST_PLAYERS)) - {player.avatar for player in self.players.values()}
        )

    @cached_property
    def latest(self) -> Mapping[Seat, PlayerState]:
        """Maps every seat that there has been to the same person's latest one."""
        by_seat = {player.seat: player for player in self.everyone}
        return {seat: by_seat[player.came_back_as or seat] for seat, player in by_seat.items()}

    @property
    def no_seat_left(self) -> Text | None:
        """Why nobody else can join, if the room is at one of its limits."""
        if len(self.players) >= MOST_PLAYERS:
            return _("This room is full: it holds %(most)s players.", most=MOST_PLAYERS)
        if len(self.everyone) >= MOST_SEATS_EVER:
            return _(
                "This room has been joined %(most)s times, which is its limit. Start a new one.",
                most=MOST_SEATS_EVER,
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
