"""A pack's pairs, edited on the pack's own page."""

from typing import Any, cast

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.forms import BaseInlineFormSet, ModelForm
from django.utils.translation import gettext as _

from games.admin.forms import PairForm
from games.models import Pack, WordPair
from games.spelling import pair_key

# Django refuses a form of more than 1,000 fields, and a pair has nine.
PAIRS_PER_PAGE = 50


class PageOfPairs(BaseInlineFormSet[WordPair, Pack, ModelForm[WordPair]]):
    def __init__(self, *args: Any, page_number: str | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        pairs = self.get_queryset()
        self.page = Paginator(pairs, PAIRS_PER_PAGE).get_page(page_number)
        self.page_links = self.page.paginator.get_elided_page_range(self.page.number)
        if self.is_bound:
            # By id, not by page: somebody else may have added a pair since it was drawn.
            ids = (self.data.get(f"{self.add_prefix(n)}-id", "") for n in range(PAIRS_PER_PAGE))
            self._queryset = pairs.filter(pk__in=[pk for pk in ids if pk.isdecimal()])
        else:
            self._queryset = cast("QuerySet[WordPair]", self.page.object_list)

    def clean(self) -> None:
        super().clean()
        keys = set()
        for form in self.forms:
            row = form.cleaned_data
            if row and not form.errors and not row.get("DELETE"):
                key = pair_key(row["word"], row["decoy"])
                if key in keys:
                    form.add_error(None, _("This pair is on the page twice."))
                keys.add(key)


class PairInline(admin.TabularInline[WordPair, Pack]):
    model = WordPair
    form = PairForm
    formset = PageOfPairs
    template = "admin/games/pack_pairs.html"
    ordering = ["word", "decoy"]
    extra = 3
