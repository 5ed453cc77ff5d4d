"""Draws a finished game's Family tree as an SVG file, which needs no other file to be shown."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from games.fam.screens.parts import Branch, Street
from games.fam.screens.poster import lay_out
from rooms.contract.table import People, Seat

FILE_NAME = "family-tree.svg"


def draw(
    street: Street, leavers: Mapping[Seat, str], red_herrings: Sequence[str], people: People
) -> str:
    gone = [Branch(people[seat], (), was) for seat, was in leavers.items()]
    laid_out = lay_out(street, gone, red_herrings)
    animals = {leaf.person.avatar for leaf in laid_out.leaves}
    context = {
        "poster": laid_out,
        "palette": _palette(),
        "faces": {animal: face for animal, face in enumerate(_faces()) if animal in animals},
        "art": {name: _shapes(name) for name in ("trunk", "leaves")},
        "canopy": re.findall(' d="([^"]*)"', _shapes("canopy"))[0],
        "font": _font(),
    }
    return render_to_string("fam/poster.svg", context)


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


@cache
def _shapes(name: str) -> str:
    return "".join(re.findall("<path [^>]*>", _static(f"fam/art/{name}.svg").decode()))


def _static(path: str) -> bytes:
    return Path(str(finders.find(path))).read_bytes()
