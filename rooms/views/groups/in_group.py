"""The decorators that let only a group's own people, or only its hosts, reach a view."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from rooms.access import cookies, groups
from rooms.access.identity import visitor_of
from rooms.access.rate_limits import Limit

View = Callable[..., HttpResponse]


def for_members(view: View, *, as_host: bool = False) -> View:
    """Passes a view the `Access` for the slug in its URL."""

    @cookies.with_device
    @wraps(view)
    def wrapped(request: HttpRequest, /, slug: str, **kwargs: Any) -> HttpResponse:
        visitor = visitor_of(request)
        access = groups.find(slug, visitor, as_host=as_host)
        if request.method == "POST":
            Limit.TAPS.count(visitor.key)
        return view(request, access, **kwargs)

    return wrapped


def for_hosts(view: View) -> View:
    return for_members(view, as_host=True)
