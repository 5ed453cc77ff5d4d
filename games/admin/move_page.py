"""The page that moves ticked rows to another pack or category."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.admin.history import log_changes
from games.admin.pages import render_page
from games.admin.retiring import warn_if_not_dealt
from games.decks.curation.moving import Outcome

_MOST_NAMED = 10


class MoveForm(forms.Form):
    def __init__(self, data: QueryDict | None, group_model: type[Model]) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ModelChoiceField(
            group_model._default_manager.order_by("language", "name"),
            label=capfirst(group_model._meta.verbose_name),
        )


def move_page(
    request: HttpRequest,
    rows: QuerySet[Any],
    group_model: type[Model],
    move: Callable[[Any, Any], Outcome],
) -> HttpResponse | None:
    """Asks for a pack or category, then moves the rows there."""
    form = MoveForm(request.POST if "to" in request.POST else None, group_model)
    if not form.is_valid():
        count = rows.count()
        title = ngettext("Move %s row", "Move %s rows", count) % count
        return render_page(request, "move.html", rows.model, title, form=form)
    to = form.cleaned_data["to"]
    outcome = move(rows, to)
    log_changes(request, outcome.moved, _("Moved to “%s”.") % to)
    messages.info(
        request, _("Moved %(count)s to “%(to)s”.") % {"count": len(outcome.moved), "to": to}
    )
    _warn(request, _("Not moved, because it is there already: %s."), outcome.there_already)
    _warn(
        request, _("Not moved, because it would no longer fit its card: %s."), outcome.held_by_cards
    )
    warn_if_not_dealt(request, outcome.moved)
    return None


def _warn(request: HttpRequest, why: str, rows: list[Model]) -> None:
    if rows:
        more = "…" if len(rows) > _MOST_NAMED else ""
        messages.warning(request, why % ("; ".join(map(str, rows[:_MOST_NAMED])) + more))
