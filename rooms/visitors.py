"""Who is asking, read the same way from a request and from a socket's handshake."""

from collections.abc import Mapping

from django.http import QueryDict

from rooms import addresses
from rooms.cookies import device_key
from rooms.party import Visitor


def visitor(cookies: Mapping[str, str], query: QueryDict, host: str, *, on_tv: bool) -> Visitor:
    """`?seat=` picks among the device's own seats, and grants nothing."""
    seat = query.get("seat", "")[:4]
    picked = int(seat) if seat.isdecimal() else None
    return Visitor(device_key(cookies), on_tv, picked, addresses.for_phones(host))
