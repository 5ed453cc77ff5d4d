"""The page of scores and recaps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from rooms import models
from rooms.access.identity import visitor_of
from rooms.screens.scores import scoreboard
from rooms.shelf import GAMES
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import presence
from rooms.views.in_room import in_room


@in_room
def evening(request: HttpRequest, room: RoomState) -> HttpResponse:
    """Shows the recaps, and answers the polls by which the page follows the room.

    A poll counts as presence. It passes `?since=`, the room's position when the page was opened,
    and is sent back to the room once a new game has started.
    """
    visitor = visitor_of(request, on_tv=request.GET.get("from") == "tv")
    presence.mark_visit(room.id, visitor.key)
    mine = room.seen_by(visitor)
    back, stands_at = _way_back(room, visitor), f"{mine.deals}{'-lesson' * room.teaching}"
    has_moved_on = request.GET.get("since", stands_at) != stands_at and (
        mine.match or room.teaching
    )
    if "HX-Request" in request.headers:
        return HttpResponse(status=204, headers={"HX-Redirect": back} if has_moved_on else None)
    if has_moved_on:
        return redirect(back)

    finished = models.Match.objects.filter(room=room.id, points__isnull=False).order_by("pk")
    recaps = [
        (
            number,
            GAMES[match.game].box,
            GAMES[match.game].recap(match.pk, match.snapshot, room.people),
        )
        for number, match in enumerate(finished, start=1)
    ]
    is_tv = visitor.key in room.devices and room.devices[visitor.key].is_tv
    query = request.GET.copy()
    query["since"] = stands_at
    context = {
        "back": back,
        "again": f"{reverse('evening', args=[room.code])}?{query.urlencode()}",
        "scoreboard": scoreboard(room, on_tv=visitor.on_tv or is_tv),
        "recaps": recaps[::-1],
    }
    return render(request, "pages/evening.html", context)


def _way_back(room: RoomState, visitor: Visitor) -> str:
    """Returns the URL of the page that this visitor came from."""
    viewer = room.viewer(visitor)
    if not viewer.seats or (room.practice and viewer.shared):
        return reverse("tv", args=[room.code])
    own = reverse("player", args=[room.code])
    return f"{own}?seat={viewer.me}" if room.practice else own
