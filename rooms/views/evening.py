"""The evening's scores and recaps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rooms import cookies, models
from rooms.party import Party
from rooms.screens.scores import scoreboard
from rooms.shelf import GAMES
from rooms.views.in_room import in_room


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
