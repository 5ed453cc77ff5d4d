"""Who is at the other end of a socket, and whether it may be opened at all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, QueryDict, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.middleware.csrf import get_token

from rooms.party import Visitor
from rooms.visitors import visitor


@dataclass(frozen=True)
class Handshake:
    visitor: Visitor
    csrf_token: str


def read(scope: Mapping[str, Any], *, on_tv: bool) -> Handshake | None:
    """None unless one of our own pages opened it."""
    headers = {name.decode("latin1"): value.decode("latin1") for name, value in scope["headers"]}
    host = headers.get("host", "")
    if not _is_ours(headers.get("origin", ""), host):
        return None
    cookies = parse_cookie(headers.get("cookie", ""))
    query = QueryDict(scope["query_string"][:100])
    return Handshake(visitor(cookies, query, host, on_tv=on_tv), _csrf_token(cookies))


def _is_ours(origin: str, host: str) -> bool:
    """Channels' own validator accepts every origin when any host is allowed, as on a LAN."""
    if settings.PUBLIC_URL:
        return bool(origin == settings.PUBLIC_URL)
    try:
        same = urlsplit(origin).netloc == host
    except ValueError:
        return False
    domain, _port = split_domain_port(host)
    return same and bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)


def _csrf_token(cookies: Mapping[str, str]) -> str:
    """Forms that arrive by socket must work as plain POSTs too."""
    request = HttpRequest()
    secret = cookies.get(settings.CSRF_COOKIE_NAME, "")
    if len(secret) == 32 and secret.isascii() and secret.isalnum():
        request.META["CSRF_COOKIE"] = secret
    return get_token(request)
