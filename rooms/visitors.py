"""Who is asking, read the same way from a request and from a socket's handshake."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest

from rooms import addresses
from rooms.cookies import device_key
from rooms.party import Visitor


def visitor_of(request: HttpRequest, *, on_tv: bool = False) -> Visitor:
    """`?seat=` picks among the device's own seats at a practice table, and grants nothing."""
    seat = request.GET.get("seat", "")[:4]
    return Visitor(
        device_key(request.COOKIES),
        on_tv,
        int(seat) if seat.isdecimal() else None,
        addresses.for_phones(request.get_host()),
        _household(request.META.get("REMOTE_ADDR", "")),
    )


def _household(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
