"""Upload or paste, preview, confirm."""

from typing import Any

from django.contrib import messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import View

from games.admin import uploads
from games.admin.import_forms import ChoicesForm, SourceForm
from games.admin.pages import render_page
from games.decks.importing.plan import Plan
from games.decks.quoting import abridged
from games.decks.reading.formats import sheet_names
from rooms.contract.moves import Refused
from rooms.contract.words import Text
from rooms.drawing import plain

_MOST_ENTRIES = 20
_MOST_REMARKS = 500


class ImportView(View):
    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        self.model: type[Model] = kwargs["model"]
        self.plan_class: type[Plan[Any]] = kwargs["plan_class"]
        self.form = ChoicesForm(request.POST or None, self.plan_class)
        self.ticket = request.POST.get("ticket", "")

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self._ask(SourceForm())

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if self.ticket:
            if data := uploads.fetch(self.ticket):
                return self._preview_or_store(data)
            messages.warning(request, _("That list was imported already, or has expired."))
            return redirect(request.path)
        source = SourceForm(request.POST, request.FILES)
        if not source.is_valid():
            return self._ask(source)
        self.ticket = uploads.keep(source.cleaned_data["data"])
        return self._preview_or_store(source.cleaned_data["data"])

    def _preview_or_store(self, data: bytes) -> HttpResponse:
        plan = self._plan(data)
        if plan and "confirm" in self.request.POST:
            if self.request.POST.get("previewed") != self.form.fingerprint:
                self.form.add_error(None, _("The settings changed. Check this new preview first."))
            elif plan.bad_rows and "skip_bad_rows" not in self.request.POST:
                self.form.add_error(None, _("Nothing was stored, because some rows are bad."))
            else:
                return self._store(plan)
        return self._preview(plan)

    def _plan(self, data: bytes) -> Plan[Any] | None:
        """None if the form now says why there is none."""
        form = self.form
        if not form.is_valid():
            return None
        try:
            plan = self.plan_class(data, form.choices(), form.cleaned_data.get("into", ""))
        except Refused as refusal:
            form.offer_sheets(sheet_names(data))
            form.offer_to_undo_columns()
            form.add_error(None, plain(refusal.reason))
            return None
        form.offer_sheets(plan.reading.sheets)
        form.offer_columns(plan.reading.columns)
        if plan.has_nowhere_to_go:
            form.add_error("into", _("Say where these go: the list itself doesn’t."))
            return None
        for opts in {row._meta for row in plan.unsaved}:
            if not self.request.user.has_perm(f"games.add_{opts.model_name}"):
                form.add_error(None, _("You may not add %s.") % opts.verbose_name_plural)
                return None
        return plan

    def _store(self, plan: Plan[Any]) -> HttpResponse:
        try:
            plan.store()
        except Refused as refusal:
            self.form.add_error(None, plain(refusal.reason))
            return self._preview(plan)
        uploads.forget(self.ticket)
        messages.success(self.request, _("Added %s.") % plan.summary)
        return redirect(f"admin:games_{self.model._meta.model_name}_changelist")

    def _ask(self, source: SourceForm) -> HttpResponse:
        header = ",".join(field.name for field in self.plan_class.shape.required)
        return self._render("import.html", source=source, header=header)

    def _preview(self, plan: Plan[Any] | None) -> HttpResponse:
        preview = plan and {
            "summary": plan.summary,
            "entries": plan.added[:_MOST_ENTRIES],
            "more": len(plan.added[_MOST_ENTRIES:]),
            "doubts": _said([doubt.text for doubt in plan.reading.doubts]),
            "problems": _said(plan.problems),
            "warnings": _said(plan.warnings),
            "notes": _said(plan.notes),
        }
        return self._render("import_preview.html", ticket=self.ticket, preview=preview)

    def _render(self, template: str, **context: Any) -> HttpResponse:
        title = _("Import %s") % self.model._meta.verbose_name_plural
        return render_page(self.request, template, self.model, title, form=self.form, **context)


def _said(remarks: list[Text]) -> list[str]:
    return [plain(remark) for remark in abridged(remarks, _MOST_REMARKS)]
