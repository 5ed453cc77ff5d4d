from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin.base import EntryAdmin
from games.admin.duplicates import warn_of_duplicates
from games.admin.filters import DuplicateFilter, OnCardFilter
from games.admin.forms import IdentityForm
from games.admin.make_cards_page import make_cards_page
from games.admin.move_page import move_page
from games.admin.retiring import bring_back, retire
from games.decks.exporting import identities_csv
from games.decks.importing.identities import IdentityPlan
from games.decks.moving import move_identities
from games.models import Category, Identities, Identity


@admin.register(Identity)
class IdentityAdmin(EntryAdmin[Identity]):
    intro = _(
        "The names that FAM’s players can become. "
        "One that is on no card is dealt only in Category Challenges."
    )
    entry_model = Identity
    plan_class = IdentityPlan
    as_csv = staticmethod(identities_csv)

    form = IdentityForm
    list_display = ["name", "category", "card", "in_play"]
    list_filter = ["category", OnCardFilter, "retired", DuplicateFilter]
    list_select_related = ["category"]
    search_fields = ["name"]
    actions = ["move", retire, bring_back, "make_cards", "export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Identity]:
        return Identity.objects.with_card_id()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Identity], search_term: str
    ) -> tuple[QuerySet[Identity], bool]:
        if request.GET.get("model_name") == "identitycard":  # A card's autocomplete is asking.
            queryset &= Identity.objects.free_for_a_card()
        return super().get_search_results(request, queryset, search_term)

    def save_model(self, request: HttpRequest, obj: Identity, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        warn_of_duplicates(request, obj)

    def has_add_card_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.add_identitycard")

    @admin.display(description=_("card"))
    def card(self, identity: Any) -> str | None:
        if not identity.card_id:
            return None
        url = reverse("admin:games_identitycard_change", args=[identity.card_id])
        return format_html('<a href="{}">{}</a>', url, _("Open its card"))

    @admin.display(description=_("in play"), boolean=True, ordering="retired")
    def in_play(self, identity: Identity) -> bool:
        return not identity.retired

    @admin.action(description=_("Move to another category…"), permissions=["change"])
    def move(self, request: HttpRequest, queryset: Identities) -> HttpResponse | None:
        return move_page(request, queryset, Category, move_identities)

    @admin.action(description=_("Make cards from loose identities…"), permissions=["add_card"])
    def make_cards(self, request: HttpRequest, queryset: Identities) -> HttpResponse:
        return make_cards_page(request, queryset)
