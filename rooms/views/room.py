"""A room's two pages. A POST is a tap; with or without one, the answer is the current screen."""

from dataclasses import replace

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rooms import cookies, doors, presence, writer
from rooms.contract.moves import Refused
from rooms.contract.parts import Tap
from rooms.contract.words import _
from rooms.live.announcing import announce
from rooms.live.canvas import Canvas
from rooms.party import Party, Visitor
from rooms.screens import door, page, retyped
from rooms.views.errors import shut_out
from rooms.visitors import visitor as read_visitor


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def room(request: HttpRequest, code: str, on_tv: bool) -> HttpResponse:
    visitor = read_visitor(request.COOKIES, request.GET, request.get_host(), on_tv=on_tv)
    try:
        room_id, current = doors.find(code.upper(), visitor.key)
    except Refused as refusal:
        return shut_out(request, refusal.reason, 404, code)
    if current != code.upper() or (current != code and request.method != "POST"):
        return redirect(request.get_full_path().replace(code, current, 1))

    if request.method == "POST":
        outcome = told(writer.tap(room_id, visitor, dict(request.POST.lists())))
    else:
        presence.mark_visit(room_id, visitor.key)
        outcome = told(writer.catch_up(room_id))
    if outcome.party.turns_away(visitor):
        return shut_out(request, _("The host has removed this phone from the room."), 403)
    response = _respond(request, outcome, visitor)
    _remember_names(response, outcome.party, visitor)
    return response


def told(outcome: writer.Outcome) -> writer.Outcome:
    if outcome.changed:
        async_to_sync(announce)(outcome.party)
    return outcome


def _respond(request: HttpRequest, outcome: writer.Outcome, visitor: Visitor) -> HttpResponse:
    tapped, scripted = request.method == "POST", "HX-Request" in request.headers
    if tapped and not scripted and not outcome.refusal:
        return redirect(request.get_full_path())

    shown = page.page(outcome.party, visitor, page.faces(outcome.party))
    if outcome.refusal and outcome.move:
        kept = {name: retyped.keeping(parts, outcome.move) for name, parts in shown.regions.items()}
        shown = replace(shown, regions=kept)
    canvas = Canvas(get_token(request))
    regions = canvas.paint(replace(shown, regions={}) if tapped and scripted else shown)
    notice = canvas.notice(door.notice(outcome.refusal, outcome.move))
    if scripted:
        return HttpResponse(notice if tapped else "".join(regions.values()))
    typing = any(isinstance(part, Tap) and part.inputs for part in shown.regions["board"])
    device = outcome.party.devices.get(visitor.key)
    context = {
        **regions,
        "notice": notice,
        "refresh": not typing and not outcome.refusal,
        "framed": outcome.party.practice and visitor.seat is not None,
        "has_sound": visitor.on_tv or bool(device and device.passed_round),
    }
    return render(request, "room/tv.html" if visitor.on_tv else "room/phone.html", context)


def _remember_names(response: HttpResponse, party: Party, visitor: Visitor) -> None:
    device = party.devices.get(visitor.key)
    if device and device.passed_round:
        names = [party.players[seat].name for seat in party.seats_on(device)]
        cookies.remember_names(response, names)
