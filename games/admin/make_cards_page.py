"""The admin page that makes cards at random from identities that are on no card."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import languages
from games.admin.pages import render_page
from games.decks.curation.making_cards import loose_by_language, make_cards
from games.models import Identities, IdentityCard


def make_cards_page(request: HttpRequest, identities: Identities) -> HttpResponse:
    if "confirm" in request.POST:
        count = len(make_cards(identities, for_children="for_children" in request.POST))
        messages.success(request, ngettext("Made %s card.", "Made %s cards.", count) % count)
        return redirect("admin:games_identitycard_changelist")
    decks = {
        languages.name_of(language): {slot.label: len(loose) for slot, loose in rows.items()}
        for language, rows in loose_by_language(identities).items()
    }
    count = sum(min(rows.values()) for rows in decks.values())
    title = _("Make cards from loose identities")
    return render_page(request, "make_cards.html", IdentityCard, title, decks=decks, count=count)
