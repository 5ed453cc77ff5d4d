"""The stage: in a frame for a player who is apart, and as a page of its own for a watcher."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rooms.access import cookies, lookup
from rooms.access.identity import visitor_of
from rooms.actions import submit, watching
from rooms.contract.moves import Refused
from rooms.live.broadcast import announced
from rooms.rendering.regions import SentRegions
from rooms.screens import audience, join, preview, stage
from rooms.screens.page import Page
from rooms.state.room import RoomState
from rooms.views import live_page
from rooms.views.in_room import in_room
from rooms.views.sheet_address import without_sheet


@in_room
def framed(request: HttpRequest, room: RoomState) -> HttpResponse:
    visitor = visitor_of(request, on_tv=True, on_stage=True)
    return _respond(request, "room/stage.html", stage.for_a_player(room, visitor), None)


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def watch(request: HttpRequest, code: str) -> HttpResponse:
    visitor = visitor_of(request, on_tv=True)
    found = lookup.find_room(code.upper(), visitor, watching=True)
    room = announced(submit.catch_up(found.id)).room
    watcher, refusal = watching.enter(room, visitor), None
    if request.method == "POST":
        tap = watching.WatcherTap(watcher, visitor, dict(request.POST.lists()))
        (outcome,) = watching.taps(room, [tap])
        refusal = outcome if isinstance(outcome, Refused) else None
        if "HX-Request" in request.headers:
            return HttpResponse(SentRegions("").notice(join.notice(refusal, None)))
        if refusal is None:
            return redirect(without_sheet(request))
    view = room.seen_by(visitor)
    shown = stage.for_watchers(room, view.at_table)
    shown.regions["taps"] = audience.own_taps(view, watcher)
    return _respond(request, "room/watch.html", shown, refusal, preview=preview.of(room, visitor))


def _respond(
    request: HttpRequest, template: str, shown: Page, refusal: Refused | None, **more: object
) -> HttpResponse:
    sent = SentRegions(get_token(request))
    regions = sent.changes(shown._replace(timely_step="", anytime_step=""))
    if "HX-Request" in request.headers:
        return HttpResponse("".join(regions.values()))
    context = live_page.context(request, regions, shown, still=bool(refusal))
    context |= {"notice": sent.notice(join.notice(refusal, None)), **more}
    return render(request, template, context)
