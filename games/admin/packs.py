"""The admin's list and form for packs."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.base import GroupAdmin
from games.admin.duplicates import warn_of_duplicates
from games.admin.forms import GroupForm
from games.admin.pack_pairs import PairInline
from games.admin.retiring import bring_back, retire, warn_if_not_dealt
from games.admin.sizes import pack_verdict
from games.decks.exporting import pairs_csv
from games.models import Pack, WordPair


@admin.register(Pack)
class PackAdmin(GroupAdmin[Pack]):
    intro = _("A pack is a theme that a host can pick for Undercover. Open one to edit its pairs.")
    entry_model = WordPair
    entries_relation = "pairs"
    as_csv = staticmethod(pairs_csv)

    form = GroupForm
    inlines = [PairInline]
    save_on_top = True
    list_display = ["name", "language", "size", "verdict", "children", "grown_ups", "in_play"]
    list_filter = ["language", "for_children", "opt_in", "retired"]
    actions = [retire, bring_back, "export"]

    def get_formset_kwargs(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        page = {"page_number": request.GET.get("page")}
        return super().get_formset_kwargs(request, *args, **kwargs) | page

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        saved = formset.save()
        for pair in saved:
            pair.pack = form.instance  # Not the cached pack: this save may have changed it.
            warn_of_duplicates(request, pair)
        warn_if_not_dealt(request, saved)

    @admin.display(description=_("pairs"), ordering="size")
    def size(self, pack: Pack) -> str:
        return self.link_to_entries(pack)

    @admin.display(description=_("size"))
    def verdict(self, pack: Any) -> str:
        return pack_verdict(pack.size)

    @admin.display(description=_("for young children"), ordering="for_children")
    def children(self, pack: Pack) -> str:
        return gettext("Yes") if pack.for_children else ""

    @admin.display(description=_("opt-in"), ordering="opt_in")
    def grown_ups(self, pack: Pack) -> str:
        return gettext("Yes") if pack.opt_in else ""
