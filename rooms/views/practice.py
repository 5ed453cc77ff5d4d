"""The practice table, which shows the room page and six phones in one window."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rooms.access import cookies
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.shelf import GAMES
from rooms.state.room import RoomState
from rooms.views.in_room import in_room


@in_room
def practice(request: HttpRequest, room: RoomState) -> HttpResponse:
    device = room.devices.get(cookies.device_key(request.COOKIES))
    if not room.practice or device is None or not device.founder:
        raise Refused(_("This isn’t your practice table. Start one from the home page."))
    if room.stand_ins:
        return redirect("player", room.code)
    people = [room.people[seat] for seat in room.seats_on(device)]
    context = {"code": room.code, "people": people, "games": GAMES.values()}
    return render(request, "pages/practice.html", context)
