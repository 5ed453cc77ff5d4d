"""The address that phones should be sent to."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port

from rooms import world

_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "vm",
    "wg",
)
_LOOK_AGAIN_AFTER = 30


def for_phones(host: str) -> str:
    """The site's origin, given the Host header of a page that may have been opened at localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    domain, port = split_domain_port(host)
    if is_this_machine(domain) and (lan := _lan_address(world.now() // _LOOK_AGAIN_AFTER)):
        host = f"{lan}:{port}" if port else lan
    return f"http://{host}"


def is_this_machine(domain: str) -> bool:
    with suppress(ValueError):
        address = ip_address(domain.strip("[]"))
        return address.is_loopback or address.is_unspecified
    return domain == "localhost" or domain.endswith(".localhost")


@lru_cache(maxsize=1)
def _lan_address(_period: float) -> str | None:
    """The likeliest Wi-Fi address: a real adapter's, in the range that home routers hand out."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (
            name.startswith(_VIRTUAL) or "virtual" in name,
            not address.is_private,
            not str(address).startswith("192.168."),
            str(address),
        )
        for name, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return ranked[0][-1] if ranked else None
