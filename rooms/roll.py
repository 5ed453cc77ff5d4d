"""Who is in a room: its devices, and the players seated on them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rooms import models
from rooms.contract.table import ANIMALS, People, Person, Seat
from rooms.presence import Presence

Role = models.Device.Role
MOST_PLAYERS = len(ANIMALS)


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    key: str
    role: str
    founder: bool
    passed_round: bool
    holder: Seat | None
    claim: Seat | None
    presence: Presence

    @property
    def is_host(self) -> bool:
        return self.role in (Role.HOST, Role.COHOST)


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    device_id: int | None
    name: str
    avatar: int
    sitting_out: bool


@dataclass(frozen=True)
class Roll:
    """A game's moves keep the same one; reading the room makes a new one."""

    devices: Mapping[str, Device]
    everyone: tuple[Player, ...]

    @cached_property
    def players(self) -> Mapping[Seat, Player]:
        """Those who have not left, in seat order."""
        return {player.seat: player for player in self.everyone if player.device_id is not None}

    @cached_property
    def absentees(self) -> Mapping[int, Presence]:
        return {d.id: d.presence for d in self.devices.values() if d.presence is not Presence.HERE}

    @cached_property
    def people(self) -> People:
        away = self.absentees
        return {
            p.seat: Person(p.seat, p.name, p.avatar, p.device_id in away) for p in self.everyone
        }

    @cached_property
    def present(self) -> frozenset[Seat]:
        return frozenset(seat for seat in self.players if not self.people[seat].away)

    def put_down(self, phones: Collection[int]) -> "Roll":
        devices = {
            key: replace(device, holder=None) if device.id in phones else device
            for key, device in self.devices.items()
        }
        return Roll(devices, self.everyone)
