"""The table in which a pack's pairs are edited, on the pack's own page."""

import re
from collections import defaultdict
from typing import Any, cast

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.forms import BaseInlineFormSet, ModelForm
from django.utils.translation import gettext as _

from games.admin.forms import PairForm
from games.models import Pack, WordPair
from games.spelling import pair_key

# Django refuses a form of more than 1,000 fields, and a pair has up to seventeen.
PAIRS_PER_PAGE = 50


class PageOfPairs(BaseInlineFormSet[WordPair, Pack, ModelForm[WordPair]]):
    def __init__(self, *args: Any, page_number: str | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        pairs = self.get_queryset()
        self.page = Paginator(pairs, PAIRS_PER_PAGE).get_page(page_number)
        self.page_links = self.page.paginator.get_elided_page_range(self.page.number)
        self._missing_rows: range = range(0)
        if self.is_bound:
            # By id, not by page: somebody else may have added a pair since it was drawn.
            ids = (self.data.get(f"{self.add_prefix(n)}-id", "") for n in range(PAIRS_PER_PAGE))
            self._queryset = pairs.filter(pk__in=[pk for pk in ids if pk.isdecimal()])
            self._handle_missing_pairs({str(pair.pk) for pair in self._queryset})
        else:
            self._queryset = cast("QuerySet[WordPair]", self.page.object_list)

    def _handle_missing_pairs(self, stored_ids: set[str]) -> None:
        """Rewrites the posted rows if some of their pairs have been deleted or moved meanwhile.

        An edited one becomes a new row, so that what was typed is kept. The others are dropped.
        """
        rows = self._posted_rows()
        kept = [row for row in rows if row.get("id") in stored_ids]
        new = [row for row in rows if not row.get("id")]
        missing = [row for row in rows if row.get("id") and row["id"] not in stored_ids]
        if not missing:
            return
        edited = [
            {name: value for name, value in row.items() if name in self.form.base_fields}
            for row in missing
            if self._was_edited(row) and not row.get("DELETE")
        ]
        rows = [*kept, *edited, *new]
        self._missing_rows = range(len(kept), len(kept) + len(edited))
        self.data = {
            self.add_prefix("TOTAL_FORMS"): len(rows),
            self.add_prefix("MAX_NUM_FORMS"): self.max_num,
            self.add_prefix("INITIAL_FORMS"): len(kept),
        }
        for number, row in enumerate(rows):
            for name, value in row.items():
                initial, dash, field = name.rpartition("-")
                self.data[f"{initial}{dash}{self.add_prefix(number)}-{field}"] = value

    def _posted_rows(self) -> list[dict[str, str]]:
        """Groups the posted values by row. "initial-word" is the "word" that was first shown."""
        rows = defaultdict[int, dict[str, str]](dict)
        for key, value in self.data.items():
            if found := re.fullmatch(rf"(initial-|){self.prefix}-(\d{{1,4}})-(\w+)", key):
                rows[int(found[2])][found[1] + found[3]] = value
        return [rows[number] for number in sorted(rows)]

    def _was_edited(self, row: dict[str, str]) -> bool:
        return any(
            field.has_changed(row[f"initial-{name}"], row.get(name))
            for name, field in self.form.base_fields.items()
            if f"initial-{name}" in row
        )

    def clean(self) -> None:
        super().clean()
        for number in self._missing_rows:
            self.forms[number].add_error(
                None,
                _(
                    "This pair was deleted or moved to another pack meanwhile. "
                    "Save again to add it here as you typed it, or remove this row."
                ),
            )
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
