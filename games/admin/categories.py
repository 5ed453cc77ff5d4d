from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin.actions import download
from games.admin.base import DeckAdmin
from games.admin.forms import CategoryForm
from games.admin.sizes import enough
from games.decks.exporting import identities_csv
from games.decks.limits import FULL_CHALLENGE
from games.models import Category, Identity


@admin.register(Category)
class CategoryAdmin(DeckAdmin[Category]):
    intro = _(
        "A category fills one row of FAM’s cards, or is only for Category Challenges. "
        "A Challenge deals every player five names from one category."
    )
    entries = "identity"

    form = CategoryForm
    list_display = ["name", "slot", "size", "verdict"]
    ordering = ["name"]
    search_fields = ["name"]
    actions = ["export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Category]:
        playable = Count("identities", filter=Q(identities__retired=False))
        return super().get_queryset(request).annotate(playable=playable)

    @admin.display(description=_("identities"), ordering="playable")
    def size(self, category: Any) -> str:
        url = reverse("admin:games_identity_changelist", query={"category__id__exact": category.pk})
        return format_html('<a href="{}">{}</a>', url, category.playable)

    @admin.display(description=_("size, for a Challenge"))
    def verdict(self, category: Any) -> str:
        return enough(category.playable, FULL_CHALLENGE)

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Category]) -> HttpResponse:
        return download(
            identities_csv(Identity.objects.filter(category__in=queryset)), "identities"
        )
