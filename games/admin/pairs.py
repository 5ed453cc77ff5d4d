"""The admin's list and form for word pairs."""

from typing import Any

from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games import languages
from games.admin.base import EntryAdmin
from games.admin.duplicates import warn_of_duplicates
from games.admin.filters import DuplicateFilter, GroupFilter, PairRecordFilter
from games.admin.flags import clear_flags
from games.admin.forms import PairForm
from games.admin.move_page import move_page
from games.admin.retiring import bring_back, retire
from games.decks.curation.moving import move_pairs
from games.decks.exporting import pairs_csv
from games.decks.importing.pairs import PairPlan
from games.models import Pack, WordPair


@admin.register(WordPair)
class PairAdmin(EntryAdmin[WordPair]):
    intro = _(
        "Undercover deals these. A good pair is close enough that one clue can fit both words, "
        "and far enough that some clue can’t: Kettle and Teapot."
    )
    entry_model = WordPair
    plan_class = PairPlan
    as_csv = staticmethod(pairs_csv)

    form = PairForm
    readonly_fields = ["played", "civilian_wins", "undercover_wins", "redealt", "flagged"]
    list_display = ["word", "decoy", "pack", "language", *readonly_fields, "in_play"]
    list_display_links = ["word", "decoy"]
    list_filter = [
        "pack__language",
        PairRecordFilter,
        "retired",
        DuplicateFilter,
        "hard_to_rhyme",
        "known_in",
        ("pack", GroupFilter),
    ]
    list_select_related = ["pack"]
    ordering = ["word"]
    search_fields = ["word", "decoy", "word_also", "decoy_also"]
    actions = ["move", retire, bring_back, clear_flags, "export"]

    def save_model(self, request: HttpRequest, obj: WordPair, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        warn_of_duplicates(request, obj)

    @admin.display(description=_("language"), ordering="pack__language")
    def language(self, pair: WordPair) -> str:
        return languages.name_of(pair.pack.language)

    @admin.display(description=_("played"), ordering=F("civilian_wins") + F("undercover_wins"))
    def played(self, pair: WordPair) -> int:
        return pair.civilian_wins + pair.undercover_wins

    @admin.display(description=_("in play"), boolean=True)
    def in_play(self, pair: WordPair) -> bool:
        return pair.in_play

    @admin.action(description=_("Move to another pack…"), permissions=["change"])
    def move(self, request: HttpRequest, queryset: QuerySet[WordPair]) -> HttpResponse | None:
        return move_page(request, queryset, Pack, move_pairs)
