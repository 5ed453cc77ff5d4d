from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin.actions import bring_back, download, retire
from games.admin.base import DeckAdmin
from games.admin.duplicates import warn_of_duplicates
from games.admin.forms import GroupForm
from games.admin.pack_pairs import PairInline
from games.admin.sizes import enough
from games.decks.exporting import pairs_csv
from games.decks.limits import FULL_TABLE
from games.models import Pack, WordPair


@admin.register(Pack)
class PackAdmin(DeckAdmin[Pack]):
    intro = _("A pack is a theme that a host can pick for Undercover. Open one to edit its pairs.")
    entries = "wordpair"

    form = GroupForm
    inlines = [PairInline]
    save_on_top = True
    list_display = ["name", "size", "verdict", "children", "in_play"]
    list_filter = ["for_children", "retired"]
    ordering = ["name"]
    search_fields = ["name"]
    actions = [retire, bring_back, "export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        playable = Count("pairs", filter=Q(pairs__retired=False))
        return super().get_queryset(request).annotate(playable=playable)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        for pair in formset.save():
            warn_of_duplicates(request, pair)

    @admin.display(description=_("pairs"), ordering="playable")
    def size(self, pack: Any) -> str:
        url = reverse("admin:games_wordpair_changelist", query={"pack__id__exact": pack.pk})
        return format_html('<a href="{}">{}</a>', url, pack.playable)

    @admin.display(description=_("size"))
    def verdict(self, pack: Any) -> str:
        return enough(pack.playable, FULL_TABLE)

    @admin.display(description=_("for young children"), ordering="for_children")
    def children(self, pack: Pack) -> Any:
        return _("Yes") if pack.for_children else ""

    @admin.display(description=_("in play"), boolean=True, ordering="retired")
    def in_play(self, pack: Pack) -> bool:
        return not pack.retired

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Pack]) -> HttpResponse:
        return download(pairs_csv(WordPair.objects.filter(pack__in=queryset)), "word pairs")
