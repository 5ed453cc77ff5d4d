from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.decks.loose import loose_by_row, make_cards
from games.models import Identity, IdentityCard


def make_cards_page(request: HttpRequest, identities: QuerySet[Identity]) -> HttpResponse:
    if "confirm" in request.POST:
        count = make_cards(identities, for_children="for_children" in request.POST)
        messages.success(request, ngettext("Made %s card.", "Made %s cards.", count) % count)
        return redirect("admin:games_identitycard_changelist")
    rows = {slot.label: len(loose) for slot, loose in loose_by_row(identities).items()}
    context = {
        "title": _("Make cards from loose identities"),
        "opts": IdentityCard._meta,
        "rows": rows,
        "count": min(rows.values()),
    }
    return TemplateResponse(
        request, "admin/games/make_cards.html", admin.site.each_context(request) | context
    )
