"""What can be done to the ticked rows of a list."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import capfirst, slugify
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

_MOST_NAMED = 10


def download(csv: str, name: str) -> HttpResponse:
    return HttpResponse(
        csv.encode("utf-8-sig"),  # Without the mark, Excel garbles accents.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="parlour-{slugify(name)}.csv"'},
    )


@admin.action(description=_("Retire: keep, but never deal"), permissions=["change"])
def retire(page: admin.ModelAdmin[Any], request: HttpRequest, queryset: QuerySet[Any]) -> None:
    count = queryset.update(retired=True)
    page.message_user(request, ngettext("%s retired.", "%s retired.", count) % count)


@admin.action(description=_("Bring back into play"), permissions=["change"])
def bring_back(page: admin.ModelAdmin[Any], request: HttpRequest, queryset: QuerySet[Any]) -> None:
    count = queryset.update(retired=False)
    page.message_user(
        request, ngettext("%s is back in play.", "%s are back in play.", count) % count
    )


def move_rows(
    page: admin.ModelAdmin[Any],
    request: HttpRequest,
    queryset: QuerySet[Any],
    field: str,
    must_stay: Callable[[Any], QuerySet[Any]] | None = None,
) -> HttpResponse | None:
    """Asks for a pack or category, then moves there each row that it doesn't have yet."""
    group: Any = page.opts.get_field(field)
    form = forms.Form(request.POST if "to" in request.POST else None)
    form.fields["to"] = forms.ModelChoiceField(
        group.related_model.objects.all(), label=capfirst(group.verbose_name)
    )
    if not form.is_valid():
        count = queryset.count()
        title = ngettext("Move %s row", "Move %s rows", count) % count
        context = page.admin_site.each_context(request) | {"opts": page.opts, "title": title}
        return TemplateResponse(request, "admin/games/move.html", context | {"form": form})

    to = form.cleaned_data["to"]
    with transaction.atomic():
        taken = set(page.model.objects.filter(**{field: to}).values_list("key", flat=True))
        pinned = set(must_stay(to)) if must_stay else set()
        moving, repeats, held = [], [], []
        for row in queryset.exclude(**{field: to}):
            if row in pinned:
                held.append(row)
            elif row.key in taken:
                repeats.append(row)
            else:
                taken.add(row.key)
                moving.append(row.pk)
        for at in range(0, len(moving), 900):  # SQLite limits the values in one query.
            page.model.objects.filter(pk__in=moving[at : at + 900]).update(**{field: to})
    page.message_user(request, _("Moved %(count)s to “%(to)s”.") % {"count": len(moving), "to": to})
    _say_stayed(request, _("Not moved, because it is there already: %s."), repeats)
    _say_stayed(request, _("Not moved, because it would no longer fit its card: %s."), held)
    return None


def _say_stayed(request: HttpRequest, why: Any, rows: list[Any]) -> None:
    if rows:
        more = "…" if len(rows) > _MOST_NAMED else ""
        messages.warning(request, why % ("; ".join(map(str, rows[:_MOST_NAMED])) + more))
