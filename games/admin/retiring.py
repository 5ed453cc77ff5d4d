"""The two actions that take ticked rows out of play and put them back."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext


@admin.action(description=_("Retire: keep, but never deal"), permissions=["change"])
def retire(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, queryset: QuerySet[Any]
) -> None:
    count = queryset.update(retired=True)
    model_admin.message_user(request, ngettext("%s retired.", "%s retired.", count) % count)


@admin.action(description=_("Bring back into play"), permissions=["change"])
def bring_back(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, queryset: QuerySet[Any]
) -> None:
    count = queryset.update(retired=False)
    model_admin.message_user(
        request, ngettext("%s is back in play.", "%s are back in play.", count) % count
    )
