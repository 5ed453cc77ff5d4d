"""The list of a device's decks, and all that anyone with a deck's link can do with it."""

from dataclasses import replace

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.decks.downloads import download
from games.decks.exporting import own_deck_csv
from games.decks.own import access, editing
from games.decks.own.rows import SHAPES
from games.decks.own.views.deck_page import deck_page
from games.models import Kind, OwnDeck
from rooms.api import open_room, qr_code, visitor_of, way_back, write_turn
from rooms.contract.moves import Refused
from rooms.contract.words import _
from rooms.shelf import GAMES

ROWS_A_PAGE = 50


def find(share_id: str) -> OwnDeck:
    if deck := OwnDeck.objects.filter(share_id=share_id).first():
        return deck
    raise Refused(_("There is no deck at this link. It may have been deleted."))


def may_edit(request: HttpRequest, deck: OwnDeck) -> bool:
    return access.editable_by(visitor_of(request).key).filter(pk=deck.pk).exists()


@require_safe
@deck_page
def index(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    decks = access.editable_by(visitor.key).annotate(size=Count("rows")).order_by("-used_at", "-pk")
    return render(request, "decks/index.html", {"decks": decks, "back": way_back(visitor)})


@require_safe
@deck_page
def show(request: HttpRequest, share_id: str) -> HttpResponse:
    return render_deck(request, find(share_id))


def render_deck(
    request: HttpRequest, deck: OwnDeck, refusal: Refused | None = None
) -> HttpResponse:
    """Draws a deck's page. After a refusal, the form that was posted keeps what was typed."""
    visitor = visitor_of(request)
    link = visitor.origin + reverse("deck", args=[deck.share_id])
    context = {
        "deck": deck,
        "page": Paginator(deck.rows.all(), ROWS_A_PAGE).get_page(request.GET.get("page")),
        "labels": [field.label for field in SHAPES[deck.kind].required],
        "game": GAMES[_game_for(deck)].box,
        "may_edit": may_edit(request, deck),
        "link": link,
        "qr": qr_code(link),
        "back": way_back(visitor),
        "refusal": refusal,
        "posted": request.POST,
    }
    return render(request, "decks/deck.html", context)


@require_POST
@deck_page
def play(request: HttpRequest, share_id: str) -> HttpResponse:
    with write_turn(), transaction.atomic():
        deck = find(share_id)
        game = GAMES[_game_for(deck)]
        room, code = open_room(request, game, replace(game.default_options, decks=(deck.pk,)))
        deck.rooms.add(room)
    return redirect("tv", code)


@require_POST
@deck_page
def copy(request: HttpRequest, share_id: str) -> HttpResponse:
    deck = find(share_id)
    mine = editing.create(
        visitor_of(request), deck.name, deck.kind, editing.rows_in(deck), deck.language
    )
    return redirect("deck", mine.share_id)


@require_safe
@deck_page
def as_csv(request: HttpRequest, share_id: str) -> HttpResponse:
    deck = find(share_id)
    return download(own_deck_csv(deck, SHAPES[deck.kind].required_names), deck.name)


def _game_for(deck: OwnDeck) -> str:
    return "fam" if deck.kind == Kind.IDENTITIES else "undercover"
