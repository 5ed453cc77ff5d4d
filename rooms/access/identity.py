"""Builds the `Visitor` for a request, or for a socket's handshake."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest
from django.utils.translation import get_language_from_request
from django.utils.translation.trans_real import parse_accept_lang_header

from rooms.access import lan_address
from rooms.access.cookies import device_key
from rooms.state.visitor import Visitor


def visitor_of(request: HttpRequest, *, on_tv: bool = False, on_stage: bool = False) -> Visitor:
    """Reads who is asking. `?seat=` only picks among a practice table's own seats."""
    language = get_language_from_request(request)
    return Visitor(
        device_key(request.COOKIES),
        on_tv,
        _number(request, "seat"),
        lan_address.for_phones(request.get_host()),
        household(request.META.get("REMOTE_ADDR", "")),
        _number(request, "table"),
        on_stage,
        language,
        _dialect(request, language),
    )


def _dialect(request: HttpRequest, language: str) -> str:
    """Returns the browser's first choice among the varieties of a language."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return next((tag for tag, _weight in accepted if tag.partition("-")[0] == language), language)


def _number(request: HttpRequest, name: str) -> int | None:
    digits = request.GET.get(name, "")[:4]
    return int(digits) if digits.isdecimal() else None


def household(address: str) -> str:
    """Returns an IPv4 address as it is, or an IPv6 address's /64, which is one subscriber."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
