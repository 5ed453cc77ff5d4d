"""The room page and six phones in one window."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rooms import cookies
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.party import Party
from rooms.views.in_room import in_room


@in_room
def practice(request: HttpRequest, party: Party) -> HttpResponse:
    device = party.devices.get(cookies.device_key(request.COOKIES))
    if not party.practice or device is None or not device.founder:
        raise Refused(_("This isn’t your practice table. Start one from the home page."))
    people = [party.people[seat] for seat in party.seats_on(device)]
    return render(request, "room/practice.html", {"code": party.code, "people": people})
