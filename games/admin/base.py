"""What the admin's five lists have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from games.admin.actions import download
from games.admin.import_page import ImportPage
from games.decks.importing.plan import Importer
from games.spelling import fold

Row = TypeVar("Row", bound=Model)


class DeckAdmin(admin.ModelAdmin[Row]):
    intro: Any  # A sentence or two above the list, for somebody who has never seen it.
    entries: str  # The model whose import and export this list's buttons lead to.
    change_list_template = "admin/games/deck_list.html"
    delete_selected_confirmation_template = "admin/games/delete_selected.html"
    show_facets = admin.ShowFacets.NEVER

    class Media:
        css = {"all": ["admin/decks.css"]}

    def warnings(self) -> list[str]:
        return []

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {
            "intro": self.intro,
            "warnings": self.warnings,
            "import_url": f"admin:games_{self.entries}_import",
            "export_url": f"admin:games_{self.entries}_export",
            "may_import": request.user.has_perm(f"games.add_{self.entries}"),
        }
        if request.method == "GET":
            context["title"] = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, context | (extra_context or {}))


class EntryAdmin(DeckAdmin[Row]):
    """Pairs, identities and cards: what can be imported, exported and searched by spelling."""

    importer: Importer
    group_model: type[Model] | None = None
    as_csv: Callable[[QuerySet[Row]], str]
    folded_search_fields = ["key"]

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.admin_view
        return [
            path("import/", page(self.import_view), name=f"games_{self.entries}_import"),
            path("export/", page(self.export_view), name=f"games_{self.entries}_export"),
            *super().get_urls(),
        ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        """Also finds Beyoncé by "beyonce"."""
        found, repeats = super().get_search_results(request, queryset, search_term)
        if folded := fold(search_term):
            for field in self.folded_search_fields:
                found |= queryset.filter(**{f"{field}__contains": folded})
        return found, repeats

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return ImportPage(request, self, self.importer, self.group_model).respond()

    def export_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return self.export(request, self.model._default_manager.all())

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Row]) -> HttpResponse:
        return download(self.as_csv(queryset), str(self.opts.verbose_name_plural))
