"""Reads settings from the environment, and refuses a wrong one with a one-line message.

No message repeats a URL, because it may hold a password.
"""

import os
from collections.abc import Collection
from importlib.util import find_spec
from ipaddress import ip_network
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from config.server.asgi_middleware.proxies import Network
from rooms.access.rate_limits import Limit

_USUAL_PORTS = {"http": 80, "https": 443}


def debug() -> bool:
    is_on = switch("PARLOUR_DEBUG", default=False)
    if is_on and _read("PARLOUR_PUBLIC_URL"):
        raise ImproperlyConfigured(
            "PARLOUR_DEBUG would show secrets to the visitors of PARLOUR_PUBLIC_URL. Unset one."
        )
    return is_on


def switch(name: str, *, default: bool) -> bool:
    value = _read(name)
    if value not in ("", "0", "1"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return value == "1" if value else default


def language(known: Collection[str]) -> str:
    code = _read("PARLOUR_LANGUAGE").lower().replace("_", "-")
    if code and code not in known:
        raise ImproperlyConfigured(f"PARLOUR_LANGUAGE must be one of {', '.join(known)}.")
    return code


def secret_key() -> str:
    value = _read("PARLOUR_SECRET_KEY")
    if value and (len(value) < 50 or len(set(value)) < 5):
        raise ImproperlyConfigured("PARLOUR_SECRET_KEY must be at least 50 random characters.")
    return value


def metrics_token() -> str:
    return _read("PARLOUR_METRICS_TOKEN")


def public_url() -> str:
    """Returns the public URL in the form of an Origin header, so that the two can be compared."""
    value = _read("PARLOUR_PUBLIC_URL")
    try:
        return value and _origin(value)
    except ValueError:
        raise ImproperlyConfigured(
            "PARLOUR_PUBLIC_URL must look like https://parlour.example.org, with no path."
        ) from None


def _origin(address: str) -> str:
    url = urlsplit(address)
    if url.scheme not in _USUAL_PORTS or url.path.strip("/") or url.query or url.fragment:
        raise ValueError
    host, _port = split_domain_port(url.netloc.encode("idna").decode())
    if not host or host.startswith("."):
        raise ValueError
    usual = url.port in (None, _USUAL_PORTS[url.scheme])
    return f"{url.scheme}://{host}" if usual else f"{url.scheme}://{host}:{url.port}"


def limits() -> dict[str, int]:
    names = ["rooms", *(limit.name.lower() for limit in Limit)]
    given = [each.partition("=") for each in _read_list("PARLOUR_LIMITS")]
    if not all(name in names and most.isdecimal() for name, _, most in given):
        raise ImproperlyConfigured(
            f"PARLOUR_LIMITS must look like rooms=100,taps=600, with any of: {', '.join(names)}."
        )
    return {name: int(most) for name, _, most in given}


def trusted_proxies() -> list[Network]:
    try:
        return [ip_network(each) for each in _read_list("PARLOUR_TRUSTED_PROXIES")]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"PARLOUR_TRUSTED_PROXIES must look like 127.0.0.1,10.0.0.0/8: {error}."
        ) from None


def postgresql() -> dict[str, Any] | None:
    if not (url := _read_url("DATABASE_URL", "postgresql", "postgres")):
        return None
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            "DATABASE_URL needs the PostgreSQL driver: install Parlour with its [postgres] extra."
        )
    database = dict(dj_database_url.parse(url))
    if not database["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    return database


def redis_url() -> str:
    return _read_url("REDIS_URL", "redis", "rediss", "unix")


def _read_url(name: str, *schemes: str) -> str:
    value = _read(name)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} must start with {schemes[0]}://, or be left unset.")
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} has a wrong host or port. Percent-encode any punctuation in its password."
        ) from None
    return value


def _read_list(name: str) -> list[str]:
    return _read(name).replace(",", " ").split()


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()
