from collections.abc import Callable
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rooms import cookies, doors, writer
from rooms.live.announcing import announced
from rooms.party import Party
from rooms.visitors import ShutOut, visitor_of

P = ParamSpec("P")


def in_room(
    view: Callable[Concatenate[HttpRequest, Party, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Turns the URL's code into a `Party`, for anyone who may see the room page."""

    def wrapped(
        request: HttpRequest, /, code: str, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        visitor = visitor_of(request)
        party = announced(writer.catch_up(doors.find(code.upper(), visitor).room)).party
        if party.turns_away(visitor):
            raise ShutOut
        return view(request, party, *args, **kwargs)

    return require_safe(cookies.with_device(wrapped))
