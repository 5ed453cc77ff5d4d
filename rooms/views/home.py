"""The home page: joining a room, and the three ways to open one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from rooms import codes, cookies, doors, writer
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.founding import open_room
from rooms.party import Visitor
from rooms.powers.seating import NameTaken
from rooms.shelf import GAMES
from rooms.views.errors import shut_out
from rooms.views.room import told


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def home(request: HttpRequest) -> HttpResponse:
    typed_code, name = request.POST.get("code", ""), request.POST.get("name", "")
    context: dict[str, object] = {
        "games": GAMES.values(),
        "code": typed_code,
        "name": name,
        "problem": None,
        "claim": None,
    }
    if request.method != "POST":
        return render(request, "home.html", context)

    visitor = Visitor(cookies.device_key(request.COOKIES))
    try:
        room, code = doors.find(codes.read(typed_code), visitor.key)
    except Refused as refusal:
        return render(request, "home.html", {**context, "problem": refusal.reason})
    outcome = told(writer.tap(room, visitor, {"name": [name]}))
    if outcome.refusal is None:
        return redirect("player", code)
    if isinstance(outcome.refusal, NameTaken):
        step = outcome.party.step(visitor, timely=False)
        context["claim"] = {"code": code, "seat": outcome.refusal.seat, "step": step}
    return render(request, "home.html", {**context, "problem": outcome.refusal.reason})


@require_POST
@cookies.with_device
def host(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.POST.get("game") or next(iter(GAMES)))
    if game is None:
        return shut_out(request, _("Parlour has no such game."), 404)
    key = cookies.device_key(request.COOKIES)
    match request.POST.get("table"):
        case "one_phone":
            names = cookies.remembered_names(request)
            return redirect("player", open_room(key, game, names, passed_round=True))
        case "practice":
            names = gettext("Owl, Fox, Octopus, Frog, Unicorn, Bear").split(", ")
            return redirect("practice", open_room(key, game, names, practice=True))
    return redirect("tv", open_room(key, game))
