"""Describes who is asking for a page or sending a tap."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.words import _


@dataclass(frozen=True, slots=True)
class Visitor:
    """One open page.

    `key` identifies its device, and `seat` is the one that it shows at a practice table. `origin`
    is this site as phones can reach it, and `address` is where the request came from. A room
    page may ask for one `table`, and is `on_stage` when it is framed in a player's own page.
    `language` is the one that it is drawn in, and `dialect` adds any country, as in en-us.
    """

    key: str
    on_tv: bool = False
    seat: Seat | None = None
    origin: str = ""
    address: str = ""
    table: int | None = None
    on_stage: bool = False
    language: str = ""
    dialect: str = ""


class Forbidden(Refused):
    """Refuses a visitor something that is there, but is not for them."""


class DeviceRemoved(Forbidden):
    """Refuses a device that the host has removed from the room."""

    def __init__(self) -> None:
        super().__init__(_("The host has removed this phone from the room."))


class DoorsClosed(Forbidden):
    """Refuses a watcher whom the room is not taking."""


def is_this_machine(domain: str) -> bool:
    """Whether a host name or address leads only to the device that uses it, as localhost does."""
    with suppress(ValueError):
        address = ip_address(domain.strip("[]"))
        return address.is_loopback or address.is_unspecified
    return domain == "localhost" or domain.endswith(".localhost")
