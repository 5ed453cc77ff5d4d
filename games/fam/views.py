"""Serves a finished game's Family tree as an SVG poster."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.fam import records
from games.fam.screens.parts import Branch
from games.fam.screens.poster import lay_out
from rooms.api import RoomState, in_room


@in_room
def poster(request: HttpRequest, room: RoomState, match: str) -> HttpResponse:
    if not records.was_finished_in(room.id, int(match)):
        raise Http404
    street = records.final_street(int(match), room.people)
    gone = records.leavers(int(match)).items()
    leavers = [Branch(room.people[seat], (), was) for seat, was in gone]
    laid_out = lay_out(street, leavers, records.red_herrings(int(match)))
    # A saved poster can't link to anything, so it holds its own colours, faces and font.
    animals = {leaf.person.avatar for leaf in laid_out.leaves}
    context = {
        "poster": laid_out,
        "palette": _palette(),
        "faces": {animal: face for animal, face in enumerate(_faces()) if animal in animals},
        "art": {name: _shapes(name) for name in ("trunk", "leaves")},
        "canopy": re.findall(' d="([^"]*)"', _shapes("canopy"))[0],
        "font": _font(),
    }
    response = render(request, "fam/poster.svg", context, "image/svg+xml")
    response["Content-Disposition"] = 'attachment; filename="family-tree.svg"'
    return response


@cache
def _palette() -> list[str]:
    return re.findall(r"--own: (#\w+)", _static("css/colours.css").decode())


@cache
def _font() -> str:
    return b64encode(_static("fam/fonts/baloo-bhaijaan-2-latin.woff2")).decode()


@cache
def _faces() -> list[str]:
    """Returns the shapes of each animal's face, in the order of the avatars."""
    return re.findall(r'viewBox="0 0 32 32">(.*?)</svg>', _static("vendor/animals.svg").decode())


def _shapes(name: str) -> str:
    return "".join(re.findall("<path [^>]*>", _static(f"fam/art/{name}.svg").decode()))


def _static(path: str) -> bytes:
    return Path(str(finders.find(path))).read_bytes()
