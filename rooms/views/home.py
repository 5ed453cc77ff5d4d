"""The home page, from which one joins or opens a room, and the privacy page."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rooms.access import codes, cookies, groups, lookup
from rooms.access.identity import visitor_of
from rooms.access.rate_limits import OverLimit
from rooms.actions import submit
from rooms.actions.create_room import create_room
from rooms.actions.create_solo_room import create_solo_room
from rooms.contract.game import Preset
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.live.broadcast import announced
from rooms.screens import audience, join
from rooms.screens.looks import ANIMAL_NAMES
from rooms.screens.switches import PRESET_NAMES
from rooms.shelf import GAMES
from rooms.state.switches import PRESETS
from rooms.storage import expiry

_PRACTICE_PLAYERS = 6


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _home_page(request)
    visitor = visitor_of(request)
    try:
        found = lookup.find_room(codes.read(request.POST.get("code", "")), visitor)
        outcome = announced(submit.tap(found.id, visitor, {"name": [request.POST.get("name", "")]}))
    except Refused as refusal:
        return _home_page(request, refusal)
    if move := join.claim_after(outcome.refusal):
        fields = {"do": move.verb(), **vars(move), "step": outcome.room.step(visitor, timely=False)}
        return _home_page(request, outcome.refusal, {"code": found.code, "fields": fields})
    if outcome.refusal:
        watch = found.code if audience.is_offered(outcome.room) else ""
        return _home_page(request, outcome.refusal, watch=watch)
    return redirect("player", found.code)


def _home_page(
    request: HttpRequest, refusal: Refused | None = None, claim: object = None, watch: str = ""
) -> HttpResponse:
    typed = {field: request.POST.get(field, "") for field in ("code", "name")}
    back = lookup.way_back(visitor_of(request))
    context = {"games": GAMES.values(), "refusal": refusal, "claim": claim, "back": back, **typed}
    context |= {
        "presets": PRESET_NAMES,
        "watch": watch,
        "groups": groups.of_device(visitor_of(request)),
    }
    context |= _features()
    return render(
        request, "pages/home.html", context, status=429 if isinstance(refusal, OverLimit) else 200
    )


@require_POST
@cookies.with_device
def host(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.POST.get("game") or next(iter(GAMES)))
    if game is None:
        raise Refused(_("Parlour has no such game."))
    create = partial(create_room, visitor_of(request), game, brisk=cookies.prefers_brisk(request))
    match request.POST.get("table"):
        case "one_phone":
            names = cookies.remembered_names(request)
            return redirect("player", create(names, passed_round=True))
        case "stand_ins":
            return redirect("player", create_solo_room(visitor_of(request), game))
        case "practice":
            names = [gettext(animal.message) for animal in ANIMAL_NAMES[:_PRACTICE_PLAYERS]]
            return redirect("practice", create(names, practice=True))
    try:
        preset = Preset(request.POST.get("preset") or Preset.PARTY)
    except ValueError:
        raise Refused(_("That isn’t one of the choices.")) from None
    return redirect("player" if PRESETS[preset].apart else "tv", create(preset=preset))


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    kept = {"hours": expiry.IDLE_HOURS, "days": expiry.OLD_CODE_DAYS, "cookie": cookies.LIFE_DAYS}
    kept["months"] = expiry.UNUSED_MONTHS
    return render(request, "pages/privacy.html", kept | _features())


def _features() -> dict[str, bool]:
    return {"keeps_groups": settings.GROUPS, "keeps_decks": settings.OWN_DECKS}
