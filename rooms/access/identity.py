"""Builds the `Visitor` for a request, or for a socket's handshake."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest

from rooms.access import lan_address
from rooms.access.cookies import device_key
from rooms.state.visitor import Visitor


def visitor_of(request: HttpRequest, *, on_tv: bool = False, on_stage: bool = False) -> Visitor:
    """Reads who is asking. `?seat=` only picks among a practice table's own seats."""
    return Visitor(
        device_key(request.COOKIES),
        on_tv,
        _number(request, "seat"),
        lan_address.for_phones(request.get_host()),
        household(request.META.get("REMOTE_ADDR", "")),
        _number(request, "table"),
        on_stage,
    )


def _number(request: HttpRequest, name: str) -> int | None:
    digits = request.GET.get(name, "")[:4]
    return int(digits) if digits.isdecimal() else None


def household(address: str) -> str:
    """Returns an IPv4 address as it is, or an IPv6 address's /64, which is one subscriber."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
