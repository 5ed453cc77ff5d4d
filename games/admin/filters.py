"""The filters beside the admin's lists."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.models import KNOWN_TO_CHILDREN, LOOSE, WordPair


class ConditionFilter(admin.SimpleListFilter):
    conditions: dict[str, tuple[StrOrPromise, Q]]  # A label and a condition for each choice.

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [(value, label) for value, (label, _condition) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if (value := self.value()) not in self.conditions:
            return queryset
        _label, condition = self.conditions[value]
        return queryset.filter(condition)


class CardRecordFilter(ConditionFilter):
    title = _("what players did")
    parameter_name = "record"
    conditions = {"flagged": (_("Flagged as a dud"), Q(flagged__gt=0))}


class PairRecordFilter(CardRecordFilter):
    conditions = {
        **CardRecordFilter.conditions,
        "redealt": (_("Redealt"), Q(redealt__gt=0)),
        "unplayed": (_("Never played"), Q(civilian_wins=0, undercover_wins=0)),
    }


class OnCardFilter(ConditionFilter):
    title = _("card")
    parameter_name = "card"
    conditions = {"yes": (_("On a card"), ~LOOSE), "no": (_("Loose: on no card"), LOOSE)}


class ChildrenFilter(ConditionFilter):
    title = _("good for children")
    parameter_name = "children"
    conditions = {"yes": (_("Yes"), KNOWN_TO_CHILDREN), "no": (_("No"), ~KNOWN_TO_CHILDREN)}


class DuplicateFilter(admin.SimpleListFilter):
    title = _("duplicates")
    parameter_name = "duplicates"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [("yes", _("Listed more than once"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.value():
            return queryset
        language = "pack__language" if queryset.model is WordPair else "category__language"
        twins = queryset.model.objects.filter(key=OuterRef("key"), **{language: OuterRef(language)})
        return queryset.filter(Exists(twins.exclude(pk=OuterRef("pk"))))


class GroupFilter(admin.RelatedFieldListFilter):
    """Filters by pack or category, and offers only those of the language that is filtered by."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        language = request.GET.get(f"{field.name}__language__exact")
        only = {"language": language} if language else {}
        ordering = ["language", "name"]
        return list(
            field.get_choices(include_blank=False, limit_choices_to=only, ordering=ordering)
        )

    def has_output(self) -> bool:
        """Django ignores a filter that has no output, even if the address asks for it."""
        return bool(self.lookup_val) or super().has_output()
