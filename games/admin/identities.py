"""The admin's list and form for identities."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import BooleanField, ExpressionWrapper, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games import languages
from games.admin.base import EntryAdmin
from games.admin.duplicates import warn_of_duplicates
from games.admin.filters import (
    CardRecordFilter,
    ChildrenFilter,
    DuplicateFilter,
    GroupFilter,
    OnCardFilter,
)
from games.admin.flags import clear_flags
from games.admin.forms import IdentityForm
from games.admin.history import update_and_log
from games.admin.make_cards_page import make_cards_page
from games.admin.move_page import move_page
from games.admin.retiring import bring_back, retire
from games.decks.curation.moving import move_identities
from games.decks.exporting import identities_csv
from games.decks.importing.identities import IdentityPlan
from games.models import KNOWN_TO_CHILDREN, ON_A_CHILDRENS_CARD, Category, Identities, Identity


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
    readonly_fields = ["flagged"]
    list_display = ["name", "category", "language", "card", "children", "flagged", "in_play"]
    list_filter = [
        "category__language",
        ("category", GroupFilter),
        "known_in",
        OnCardFilter,
        ChildrenFilter,
        CardRecordFilter,
        "retired",
        DuplicateFilter,
    ]
    list_select_related = ["category"]
    search_fields = ["name"]
    actions = [
        "move",
        retire,
        bring_back,
        "mark_for_children",
        "unmark_for_children",
        clear_flags,
        "make_cards",
        "export",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Identity]:
        known = ExpressionWrapper(KNOWN_TO_CHILDREN, BooleanField())
        return Identity.objects.with_card_id().annotate(children_know=known)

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

    @admin.display(description=_("language"), ordering="category__language")
    def language(self, identity: Identity) -> str:
        return languages.name_of(identity.category.language)

    @admin.display(description=_("card"))
    def card(self, identity: Any) -> str | None:
        if not identity.card_id:
            return None
        url = reverse("admin:games_identitycard_change", args=[identity.card_id])
        return format_html('<a href="{}">{}</a>', url, _("Open its card"))

    @admin.display(description=_("for children"), ordering="for_children")
    def children(self, identity: Any) -> str:
        if identity.for_children:
            return gettext("Yes")
        return gettext("Yes, by its card") if identity.children_know else ""

    @admin.display(description=_("in play"), boolean=True, ordering="retired")
    def in_play(self, identity: Identity) -> bool:
        return identity.in_play

    @admin.action(description=_("Mark as good for children"), permissions=["change"])
    def mark_for_children(self, request: HttpRequest, queryset: Identities) -> None:
        history = gettext("Marked as good for children.")
        count = update_and_log(request, queryset, history, for_children=True)
        self.message_user(request, gettext("Marked %s as good for children.") % count)

    @admin.action(description=_("Mark as not for children"), permissions=["change"])
    def unmark_for_children(self, request: HttpRequest, queryset: Identities) -> None:
        on_cards = queryset.filter(ON_A_CHILDRENS_CARD).count()
        history = gettext("Marked as not for children.")
        count = update_and_log(request, queryset, history, for_children=False)
        self.message_user(request, gettext("Marked %s as not for children.") % count)
        if on_cards:
            still = ngettext(
                "%s is still dealt to children, because it is on a children’s card.",
                "%s are still dealt to children, because they are on children’s cards.",
                on_cards,
            )
            messages.warning(request, still % on_cards)

    @admin.action(description=_("Move to another category…"), permissions=["change"])
    def move(self, request: HttpRequest, queryset: Identities) -> HttpResponse | None:
        return move_page(request, queryset, Category, move_identities)

    @admin.action(description=_("Make cards from loose identities…"), permissions=["add_card"])
    def make_cards(self, request: HttpRequest, queryset: Identities) -> HttpResponse:
        return make_cards_page(request, queryset)
