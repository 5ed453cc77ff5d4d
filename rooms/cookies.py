"""A cookie names a device. Another remembers the names from a phone that was passed round."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

DEVICE = "parlour_device"
NAMES = "parlour_names"
LIFE_DAYS = 400  # The longest that browsers allow.
_LARGEST = 3800
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")

P = ParamSpec("P")


def device_key(cookies: Mapping[str, str]) -> str:
    """Only a hash is stored, so a copy of the database opens no seat. Empty without a cookie."""
    token = cookies.get(DEVICE, "")
    return hashlib.sha256(token.encode()).hexdigest() if _TOKEN.fullmatch(token) else ""


def with_device(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Gives the browser a device cookie if it has none, and keeps the page out of caches."""

    @wraps(view)
    def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not device_key(request.COOKIES):
            request.COOKIES[DEVICE] = secrets.token_urlsafe(32)
        response = view(request, *args, **kwargs)
        _set(response, DEVICE, request.COOKIES[DEVICE])
        return response

    return never_cache(wrapped)


def remember_names(response: HttpResponse, names: Sequence[str]) -> None:
    """Set by the server, because Safari clears what scripts store after a week."""
    value = signing.dumps(list(names), salt=NAMES, compress=True)
    if len(value) > _LARGEST:
        remember_names(response, names[:-1])
    else:
        _set(response, NAMES, value)


def remembered_names(request: HttpRequest) -> list[str]:
    try:
        return list(signing.loads(request.COOKIES.get(NAMES, ""), salt=NAMES))
    except signing.BadSignature:
        return []


def _set(response: HttpResponse, name: str, value: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        name, value, timedelta(LIFE_DAYS), secure=secure, httponly=True, samesite="Lax"
    )
