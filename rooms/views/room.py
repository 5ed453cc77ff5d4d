"""The view for a player's page and the room page. A POST is a tap."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rooms.access import cookies, lookup
from rooms.access.identity import visitor_of
from rooms.actions import submit
from rooms.contract.parts import Tap
from rooms.live.broadcast import announced
from rooms.rendering.regions import SentRegions
from rooms.screens import join, page, preview, refill_form
from rooms.state.room import RoomState
from rooms.state.visitor import DeviceRemoved, Visitor
from rooms.storage import presence
from rooms.views import live_page
from rooms.views.sheet_address import without_sheet


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def room_page(request: HttpRequest, code: str, on_tv: bool) -> HttpResponse:
    visitor = visitor_of(request, on_tv=on_tv)
    found = lookup.find_room(code.upper(), visitor)
    if found.code != code.upper() or (found.code != code and request.method != "POST"):
        return redirect(request.get_full_path().replace(code, found.code, 1))

    if request.method == "POST":
        outcome = announced(submit.tap(found.id, visitor, dict(request.POST.lists())))
    else:
        presence.mark_visit(found.id, visitor.key)
        outcome = announced(submit.catch_up(found.id))
    if outcome.room.has_removed(visitor):
        raise DeviceRemoved
    respond = _for_a_script if "HX-Request" in request.headers else _for_a_browser
    response = respond(request, outcome, visitor)
    _remember_names(response, outcome.room, visitor)
    if outcome.room.viewer(visitor).is_host:
        cookies.remember_pace(request, response, brisk=outcome.room.brisk)
    return response


def _for_a_script(request: HttpRequest, outcome: submit.Outcome, visitor: Visitor) -> HttpResponse:
    """Answers as the socket would: with a tap's result, or with every region."""
    room, sent = outcome.room, SentRegions(get_token(request))
    if request.method == "POST":
        notice = join.notice(outcome.refusal, outcome.move)
        steps = room.step(visitor, timely=False), room.step(visitor, timely=True)
        return HttpResponse(sent.notice(notice, *steps))
    return HttpResponse(
        "".join(sent.changes(page.page(room, visitor, page.clock_faces(room))).values())
    )


def _for_a_browser(request: HttpRequest, outcome: submit.Outcome, visitor: Visitor) -> HttpResponse:
    """Answers with a whole page, or with a redirect after a tap that was accepted."""
    if request.method == "POST" and not outcome.refusal:
        return redirect(without_sheet(request))
    room, sent = outcome.room, SentRegions(get_token(request))
    shown = page.page(room, visitor, page.clock_faces(room))
    if outcome.move:
        shown = refill_form.with_typed(shown, outcome.move)
    typing = any(isinstance(part, Tap) and part.inputs for part in shown.regions["board"])
    device = room.devices.get(visitor.key)
    context = {
        **live_page.context(
            request, sent.changes(shown), shown, still=typing or bool(outcome.refusal)
        ),
        "notice": sent.notice(join.notice(outcome.refusal, outcome.move)),
        "code": room.code,
        "preview": preview.of(room, visitor),
        "practice": room.practice,
        "framed": room.practice and visitor.seat is not None,
        "has_sound": visitor.on_tv or bool(device and device.passed_round),
    }
    return render(request, "room/tv.html" if visitor.on_tv else "room/phone.html", context)


def _remember_names(response: HttpResponse, room: RoomState, visitor: Visitor) -> None:
    device = room.devices.get(visitor.key)
    if device and device.passed_round:
        names = [room.players[seat].name for seat in room.seats_on(device)]
        cookies.remember_names(response, names)
