"""Checks a socket's origin, and reads who is opening it."""

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.middleware.csrf import CSRF_SECRET_LENGTH, get_token

from rooms.access.identity import visitor_of
from rooms.state.visitor import Visitor


@dataclass(frozen=True)
class Handshake:
    visitor: Visitor
    csrf_token: str


def read(scope: Mapping[str, Any], *, on_tv: bool, on_stage: bool = False) -> Handshake | None:
    """Returns who is opening a socket, or None unless it comes from one of this site's pages."""
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    try:
        if _is_ours(request):
            visitor = visitor_of(request, on_tv=on_tv, on_stage=on_stage)
            return Handshake(visitor, _csrf_token(request))
    except SuspiciousOperation:
        pass
    return None


def _is_ours(request: HttpRequest) -> bool:
    """Checks the Origin header. Channels' validator would allow any, as ALLOWED_HOSTS is "*"."""
    host = request.get_host()
    ours = [settings.PUBLIC_URL] if settings.PUBLIC_URL else [f"http://{host}", f"https://{host}"]
    return request.META.get("HTTP_ORIGIN") in ours


def _csrf_token(request: HttpRequest) -> str:
    """Returns a CSRF token, since a form sent by socket may be submitted as a plain POST."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    if len(secret) == CSRF_SECRET_LENGTH and secret.isascii() and secret.isalnum():
        request.META["CSRF_COOKIE"] = secret
    return get_token(request)
