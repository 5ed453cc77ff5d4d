"""The pages beside a room's own: the evening's scores and recaps, and the practice table."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms import cookies, doors, models, writer
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.party import Party, ShutOut
from rooms.screens.scores import scoreboard
from rooms.shelf import GAMES
from rooms.views.room import told
from rooms.visitors import visitor_of

P = ParamSpec("P")


def in_room(
    view: Callable[Concatenate[HttpRequest, Party, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Turns the URL's code into a `Party`, for anyone who may see the room page."""

    def wrapped(
        request: HttpRequest, /, code: str, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        visitor = visitor_of(request)
        party = told(writer.catch_up(doors.find(code.upper(), visitor).room)).party
        if party.turns_away(visitor):
            raise ShutOut
        return view(request, party, *args, **kwargs)

    return require_safe(cookies.with_device(wrapped))


@in_room
def evening(request: HttpRequest, party: Party) -> HttpResponse:
    finished = models.Match.objects.filter(room=party.id, points__isnull=False).order_by("pk")
    recaps = [
        (
            number,
            GAMES[match.game].box,
            GAMES[match.game].recap(match.pk, match.snapshot, party.people),
        )
        for number, match in enumerate(finished, start=1)
    ]
    device = party.devices.get(cookies.device_key(request.COOKIES))
    context = {
        "code": party.code,
        "back": "player" if device and party.seats_on(device) and not party.practice else "tv",
        "scoreboard": scoreboard(party),
        "recaps": recaps[::-1],
    }
    return render(request, "room/evening.html", context)


@in_room
def practice(request: HttpRequest, party: Party) -> HttpResponse:
    device = party.devices.get(cookies.device_key(request.COOKIES))
    if not party.practice or device is None or not device.founder:
        raise Refused(_("This isn’t your practice table. Start one from the home page."))
    people = [party.people[seat] for seat in party.seats_on(device)]
    return render(request, "room/practice.html", {"code": party.code, "people": people})
