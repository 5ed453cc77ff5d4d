"""The admin's list of hosts' decks. Curators see it only if they are given the permission."""

from collections.abc import Sequence

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.decks.exporting import own_deck_csv
from games.decks.importing.identities import IdentityPlan
from games.decks.importing.pairs import PairPlan
from games.decks.own import editing
from games.decks.own.rows import SHAPES
from games.decks.parsing.table import Choices
from games.models import Kind, OwnDeck
from rooms.api import plain
from rooms.contract.moves import Refused


@admin.register(OwnDeck)
class OwnDeckAdmin(admin.ModelAdmin[OwnDeck]):
    list_display = ["name", "kind", "language", "size"]
    list_filter = ["kind", "language"]
    fields = ["name", "kind", "language", "contents"]
    readonly_fields = ["contents"]
    search_fields = ["name", "share_id"]
    ordering = ["-used_at"]
    actions = ["copy"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[OwnDeck]:
        return super().get_queryset(request).annotate(count=Count("rows"))

    @admin.display(description=_("rows"), ordering="count")
    def size(self, deck: OwnDeck) -> int:
        return int(vars(deck)["count"])

    @admin.display(description=_("rows"))
    def contents(self, deck: OwnDeck) -> str:
        return format_html_join("", "<bdi>{}</bdi><br>", ((row,) for row in deck.rows.all()))

    @admin.action(description=_("Copy into the site’s packs or categories"), permissions=["copy"])
    def copy(self, request: HttpRequest, decks: QuerySet[OwnDeck]) -> None:
        for deck in decks:
            if deck.kind == Kind.WORDS:
                warning = gettext("“%s” has single words, and a pack needs pairs.")
                messages.warning(request, warning % deck.name)
                continue
            data = own_deck_csv(deck, SHAPES[deck.kind].required_names).encode()
            as_written = Choices(first_line=2, separator="comma", encoding="utf-8")
            try:
                plan_class = PairPlan if deck.kind == Kind.PAIRS else IdentityPlan
                plan = plan_class(data, as_written, deck.name, deck.language)
                plan.store(update=False)
            except Refused as refusal:
                messages.error(request, f"{deck.name}: {plain(refusal.reason)}")
            else:
                messages.success(request, gettext("Added %s.") % plan.summarise(update=False))

    def has_copy_permission(self, request: HttpRequest) -> bool:
        models = ("pack", "wordpair", "category", "identity")
        return request.user.has_perms([f"games.add_{model}" for model in models])

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: OwnDeck | None = None) -> bool:
        return False

    def get_deleted_objects(
        self, objs: Sequence[OwnDeck] | QuerySet[OwnDeck], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Lists only the decks, and not each of their rows."""
        return [deck.name for deck in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: OwnDeck) -> None:
        editing.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[OwnDeck]) -> None:
        for deck in queryset:
            editing.delete(deck)
