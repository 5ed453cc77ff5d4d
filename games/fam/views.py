"""Serves a finished game's Family tree as an SVG poster."""

from django.http import Http404, HttpRequest, HttpResponse

from games.fam import poster_file, records
from rooms.api import RoomState, in_room


@in_room
def poster(request: HttpRequest, room: RoomState, match: str) -> HttpResponse:
    id = int(match)
    if not records.was_finished_in(room.id, id):
        raise Http404
    street = records.final_street(id, room.people)
    svg = poster_file.draw(street, records.leavers(id), records.red_herrings(id), room.people)
    saved_as = {"Content-Disposition": f'attachment; filename="{poster_file.FILE_NAME}"'}
    return HttpResponse(svg, "image/svg+xml", headers=saved_as)
