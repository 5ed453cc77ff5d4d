"""The base classes of the five `ModelAdmin`s for the decks."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.admin.flags import clear_flags
from games.admin.import_page import ImportView
from games.admin.retiring import warn_if_not_dealt
from games.decks.downloads import download
from games.decks.importing.plan import Plan
from games.spelling import fold

Row = TypeVar("Row", bound=Model)


class DeckAdmin(admin.ModelAdmin[Row]):
    intro: StrOrPromise  # A sentence or two above the list, for somebody who has never seen it.
    entry_model: type[Model]  # What the list's Import and Export buttons read and write.
    as_csv: Callable[[Any], str]
    change_list_template = "admin/games/deck_list.html"
    delete_selected_confirmation_template = "admin/games/delete_selected.html"
    show_facets = admin.ShowFacets.NEVER

    class Media:
        css = {"all": ["admin/decks.css"]}

    def warnings(self) -> list[str]:
        return []

    def entries_of(self, rows: QuerySet[Row]) -> QuerySet[Any]:
        return rows

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        entry_opts = self.entry_model._meta
        context: dict[str, Any] = {
            "intro": self.intro,
            "warnings": self.warnings,
            "entry_opts": entry_opts,
            "may_import": request.user.has_perm(f"games.add_{entry_opts.model_name}"),
        }
        if request.method == "GET":  # A POST may be an action, whose page has its own title.
            context["title"] = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, context | (extra_context or {}))

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Row]) -> HttpResponse:
        name = str(self.entry_model._meta.verbose_name_plural)
        return download(self.as_csv(self.entries_of(queryset)), name)


class GroupAdmin(DeckAdmin[Row]):
    """The base for packs and categories. It annotates `size`, the count of unretired entries."""

    entries_relation: str
    ordering = ["name"]
    search_fields = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Row]:
        kept = Q(**{f"{self.entries_relation}__retired": False})
        size = Count(self.entries_relation, filter=kept)
        groups: QuerySet[Row] = super().get_queryset(request).annotate(size=size)
        return groups

    def entries_of(self, rows: QuerySet[Row]) -> QuerySet[Any]:
        return self.entry_model._default_manager.filter(**{f"{self.opts.model_name}__in": rows})

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "retired" in form.changed_data:
            warn_if_not_dealt(request, [form.instance])

    @admin.display(description=_("in play"), boolean=True, ordering="retired")
    def in_play(self, group: Any) -> bool:
        return not group.retired

    def link_to_entries(self, group: Any) -> str:
        url = reverse(
            f"admin:games_{self.entry_model._meta.model_name}_changelist",
            query={f"{self.opts.model_name}__id__exact": group.pk},
        )
        return format_html('<a href="{}">{}</a>', url, group.size)


class EntryAdmin(DeckAdmin[Row]):
    """The base for pairs, identities and cards. It adds import, export and a looser search."""

    plan_class: type[Plan[Any]]
    folded_search_fields = ["key"]

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("import", self.import_view),
            self.route("export", self.export_view),
            *super().get_urls(),
        ]

    def route(self, name: str, view: Callable[[HttpRequest], HttpResponseBase]) -> URLPattern:
        guarded = self.admin_site.admin_view(view)
        return path(f"{name}/", guarded, name=f"games_{self.opts.model_name}_{name}")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        """Searches without regard to accents or punctuation, so "beyonce" finds Beyoncé."""
        found, repeats = super().get_search_results(request, queryset, search_term)
        if folded := fold(search_term):
            for field in self.folded_search_fields:
                found |= queryset.filter(**{f"{field}__contains": folded})
        return found, repeats

    def save_model(self, request: HttpRequest, obj: Row, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        warn_if_not_dealt(request, [obj])
        if "_clear_flags" in request.POST:
            clear_flags(self, request, self.model._default_manager.filter(pk=obj.pk))

    def import_view(self, request: HttpRequest) -> HttpResponseBase:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return ImportView.as_view()(request, model=self.model, plan_class=self.plan_class)

    def export_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return self.export(request, self.model._default_manager.all())
