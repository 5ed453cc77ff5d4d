"""The admin's list and form for FAM's cards."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import RelatedFieldWidgetWrapper
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.base import EntryAdmin
from games.admin.filters import CardRecordFilter
from games.admin.flags import clear_flags
from games.admin.forms import CardForm
from games.admin.make_cards_page import make_cards_page
from games.admin.retiring import bring_back, retire
from games.admin.sizes import card_warnings
from games.decks.exporting import cards_csv
from games.decks.importing.cards import CardPlan
from games.models import Category, Identity, IdentityCard, Slot


class RowPicker(RelatedFieldWidgetWrapper):
    """A widget whose + button opens the new identity's form with the row's category chosen."""

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        if category := Category.objects.for_new_names(name):
            context["url_params"] += f"&category={category.pk}"
        return context


@admin.register(IdentityCard)
class CardAdmin(EntryAdmin[IdentityCard]):
    intro = _("FAM deals each player a card, and they become one of its five names.")
    entry_model = IdentityCard
    plan_class = CardPlan
    as_csv = staticmethod(cards_csv)
    change_list_template = "admin/games/card_list.html"

    form = CardForm
    fieldsets = [
        (
            None,
            {
                "fields": [*Slot.values],
                "description": _(
                    "Type to search the identities that are on no card yet, "
                    "or press + to add a new one."
                ),
            },
        ),
        (None, {"fields": ["language", "known_in", "for_children", "retired", "flagged"]}),
    ]
    autocomplete_fields = Slot.values
    readonly_fields = ["flagged"]
    list_display = [*Slot.values, "language", "children", "flagged", "in_play"]
    list_filter = ["language", CardRecordFilter, "known_in", "for_children", "retired"]
    list_select_related = ()
    search_fields = [f"{slot}__name" for slot in Slot.values]
    folded_search_fields = [f"{slot}__key" for slot in Slot.values]
    actions = [retire, bring_back, clear_flags, "export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[IdentityCard]:
        """Reads the names apart: PostgreSQL can take minutes over a join of eleven new tables."""
        names = Identity.objects.select_related("category")
        cards = super().get_queryset(request)
        return cards.prefetch_related(*(Prefetch(slot, names) for slot in Slot.values))

    def warnings(self) -> list[str]:
        return card_warnings()

    def get_urls(self) -> list[URLPattern]:
        return [self.route("make", self.make_view), *super().get_urls()]

    def make_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return make_cards_page(request, Identity.objects.all())

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.name in Slot.values:
            wrapper = field.widget
            field.widget = RowPicker(
                wrapper.widget,
                wrapper.rel,
                self.admin_site,
                can_add_related=wrapper.can_add_related,
                can_change_related=wrapper.can_change_related,
            )
        return field

    @admin.display(description=_("for children"), ordering="for_children")
    def children(self, card: IdentityCard) -> str:
        return gettext("Yes") if card.for_children else ""

    @admin.display(description=_("in play"), boolean=True)
    def in_play(self, card: IdentityCard) -> bool:
        return card.in_play
