from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.admin.actions import bring_back, move_rows, retire
from games.admin.base import EntryAdmin
from games.admin.duplicates import DuplicateFilter, warn_of_duplicates
from games.admin.forms import PairForm
from games.decks.exporting import pairs_csv
from games.decks.importing.pairs import IMPORTER
from games.models import Pack, WordPair


class RecordFilter(admin.SimpleListFilter):
    title = _("what players did")
    parameter_name = "record"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, Any]]:
        return [
            ("flagged", _("Flagged as a dud")),
            ("redealt", _("Redealt")),
            ("unplayed", _("Never played")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        match self.value():
            case "flagged" | "redealt" as counter:
                return queryset.exclude(**{counter: 0})
            case "unplayed":
                return queryset.filter(civilian_wins=0, undercover_wins=0)
        return queryset


@admin.register(WordPair)
class PairAdmin(EntryAdmin[WordPair]):
    intro = _(
        "Undercover deals these. A good pair is close enough that one clue can fit both words, "
        "and far enough that some clue can’t: Kettle and Teapot."
    )
    entries = "wordpair"
    importer = IMPORTER
    group_model = Pack
    as_csv = staticmethod(pairs_csv)

    form = PairForm
    readonly_fields = ["played", "civilian_wins", "undercover_wins", "redealt", "flagged"]
    list_display = ["word", "decoy", "pack", *readonly_fields, "in_play"]
    list_display_links = ["word", "decoy"]
    list_filter = [RecordFilter, "retired", DuplicateFilter, "hard_to_rhyme", "pack"]
    list_select_related = ["pack"]
    ordering = ["word"]
    search_fields = ["word", "decoy", "word_also", "decoy_also"]
    actions = ["move", retire, bring_back, "export"]

    def save_model(self, request: HttpRequest, obj: WordPair, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        warn_of_duplicates(request, obj)

    @admin.display(description=_("played"), ordering=F("civilian_wins") + F("undercover_wins"))
    def played(self, pair: WordPair) -> int:
        return pair.civilian_wins + pair.undercover_wins

    @admin.display(description=_("in play"), boolean=True)
    def in_play(self, pair: WordPair) -> bool:
        return not (pair.retired or pair.pack.retired)

    @admin.action(description=_("Move to another pack…"), permissions=["change"])
    def move(self, request: HttpRequest, queryset: QuerySet[WordPair]) -> HttpResponse | None:
        return move_rows(self, request, queryset, "pack")
