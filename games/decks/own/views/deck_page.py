"""The decorator that every page for own decks has."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse

from rooms.api import Limit, visitor_of, with_device

View = Callable[..., HttpResponse]


def deck_page(view: View) -> View:
    """Hides a page if own decks are off, gives the browser its cookie, and counts its posts."""

    @with_device
    @wraps(view)
    def wrapped(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        if not settings.OWN_DECKS:
            raise Http404
        if request.method == "POST":
            Limit.TAPS.count(visitor_of(request).key)
        return view(request, **kwargs)

    return wrapped
