"""Takes the changes that a deck's owner posts from its page."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.decks.own import editing, rows
from games.decks.own.views.deck_page import deck_page
from games.decks.own.views.pages import ROWS_A_PAGE, find, may_edit, render_deck
from games.decks.parsing.table import Choices
from games.models import Kind, OwnDeck
from rooms.api import Forbidden, Limit, visitor_of
from rooms.contract.moves import Refused, not_now
from rooms.contract.words import _


@require_POST
@deck_page
def change(request: HttpRequest, share_id: str) -> HttpResponse:
    deck, posted = find(share_id), request.POST
    if not may_edit(request, deck):
        raise Forbidden(_("Only whoever made this deck can change it. Take a copy instead."))
    digits = posted.get("row", "")[:18]
    row = int(digits) if digits.isdecimal() else 0
    try:
        match posted.get("do"):
            case "rename":
                editing.rename(deck, posted.get("name", ""), posted.get("was", ""))
            case "add":
                Limit.LISTS.count(visitor_of(request).address)
                editing.add(deck, _typed_rows(deck, posted.get("text", "")))
                row = deck.rows.values_list("pk", flat=True).last() or 0
            case "save_row":
                editing.change_row(deck, row, _cells(posted), _cells(posted, "was_"))
            case "delete_row":
                editing.delete_row(deck, row, _cells(posted, "was_"))
            case "delete":
                editing.delete(deck)
                return redirect("decks")
            case _:
                raise not_now()
    except Refused as refusal:
        return render_deck(request, find(share_id), refusal)
    return redirect(_address_of(deck, row))


def _cells(posted: QueryDict, prefix: str = "") -> editing.Cells:
    return posted.get(f"{prefix}first", ""), posted.get(f"{prefix}second", "")


def _typed_rows(deck: OwnDeck, text: str) -> list[rows.DeckRow]:
    """Reads a few more rows. There is no preview here, so anything doubtful is refused."""
    data, choices = text.encode(errors="replace"), Choices(encoding="utf-8")
    reading = rows.read_list(data, deck.kind, choices)
    if deck.kind == Kind.PAIRS and len(reading.rows) > 1 and rows.is_a_glossary(data, choices):
        raise Refused(
            _(
                "These look like words and their meanings, which need a deck of single words. "
                "If they are pairs, add them one at a time."
            )
        )
    if reading.bad_rows:
        raise Refused(reading.at(reading.bad_rows[0].line, reading.bad_rows[0].cause))
    if reading.doubts:
        doubt = reading.doubts[0].text
        raise Refused(_("%(doubt)s Put each on a line of its own, with no heading.", doubt=doubt))
    return rows.rows_of(reading.entries)


def _address_of(deck: OwnDeck, row: int) -> str:
    """Returns the address of the page that shows a row, or the place where it was."""
    address = reverse("deck", args=[deck.share_id])
    if not row:
        return address
    last = deck.rows.filter(pk__lte=row).values_list("pk", flat=True).last() or 0
    page = deck.rows.filter(pk__lt=last).count() // ROWS_A_PAGE + 1
    return f"{address}?page={page}#row-{last}"
