"""The context that the template of every live page needs."""

from collections.abc import Mapping

from django.http import HttpRequest

from rooms.screens.page import Page
from rooms.screens.parts import Place
from rooms.views.sheet_address import has_open_sheet, without_sheet


def context(
    request: HttpRequest, regions: Mapping[str, str], shown: Page, *, still: bool = False
) -> dict[str, object]:
    """Returns the page's regions, and how it refreshes without JavaScript, unless held `still`."""
    sheet_open = has_open_sheet(request, regions.values())
    return {
        **regions,
        "place_name": next(p.name for p in shown.regions["place"] if isinstance(p, Place)),
        "refresh": not (still or sheet_open),
        "sheet_open": sheet_open,
        "address": without_sheet(request),
        "kept": {name: request.GET[name] for name in ("seat", "table") if name in request.GET},
        "has_sound": True,
        "practice": False,
    }
