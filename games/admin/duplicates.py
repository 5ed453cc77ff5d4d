"""A pair or identity may stand in two packs or categories, but the curator should know."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import Identity, WordPair


def warn_of_duplicates(request: HttpRequest, saved: WordPair | Identity) -> None:
    group = "pack" if isinstance(saved, WordPair) else "category"
    twins = type(saved)._default_manager.filter(key=saved.key).exclude(pk=saved.pk)
    for other in twins.values_list(f"{group}__name", flat=True):
        messages.warning(
            request, _("%(entry)s is also in “%(other)s”.") % {"entry": saved, "other": other}
        )


class DuplicateFilter(admin.SimpleListFilter):
    title = _("duplicates")
    parameter_name = "duplicates"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, Any]]:
        return [("yes", _("Listed more than once"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.value():
            return queryset
        counted = queryset.model.objects.order_by().values("key").annotate(times=Count("pk"))
        return queryset.filter(key__in=counted.filter(times__gt=1).values("key"))
