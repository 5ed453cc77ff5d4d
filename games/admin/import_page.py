"""Upload or paste, preview, confirm."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from games.admin import uploads
from games.admin.import_forms import ChoicesForm, SourceForm
from games.decks.importing.plan import Importer, Plan
from rooms.contract.moves import Refused
from rooms.contract.words import Text
from rooms.drawing import plain

_MOST_ENTRIES = 20
_MOST_REMARKS = 500


class ImportPage:
    def __init__(
        self,
        request: HttpRequest,
        page: admin.ModelAdmin[Any],
        importer: Importer,
        group_model: type[Model] | None,
    ) -> None:
        self.request, self.page, self.importer = request, page, importer
        self.groups = group_model._default_manager.all() if group_model else None
        posted = request.POST if request.method == "POST" else None
        self.form = ChoicesForm(posted, importer.shape, group_model)
        self.ticket = request.POST.get("ticket", "")

    def respond(self) -> HttpResponse:
        if self.request.method != "POST":
            return self._ask(SourceForm())
        if self.ticket:
            if data := uploads.fetch(self.ticket):
                return self._preview_or_store(data)
            messages.warning(self.request, _("That list was imported already, or has expired."))
            return redirect(self.request.path)
        source = SourceForm(self.request.POST, self.request.FILES)
        if not source.is_valid():
            return self._ask(source)
        self.ticket = uploads.keep(source.cleaned_data["data"])
        return self._preview_or_store(source.cleaned_data["data"])

    def _preview_or_store(self, data: bytes) -> HttpResponse:
        plan = self._plan(data)
        if plan and "confirm" in self.request.POST:
            if self.request.POST.get("previewed") != self._settings():
                self.form.add_error(None, _("The settings changed. Check this new preview first."))
            elif plan.bad_rows and "skip_bad_rows" not in self.request.POST:
                self.form.add_error(None, _("Nothing was stored, because some rows are bad."))
            else:
                return self._store(plan)
        return self._preview(plan)

    def _plan(self, data: bytes) -> Plan | None:
        if not self.form.is_valid():
            return None
        into = self.form.cleaned_data.get("into", "")
        try:
            plan = self.importer.plan(data, into, self.form.choices())
        except Refused as refusal:
            self.form.add_error(None, plain(refusal.reason))
            return None
        self.form.offer(plan.reading)
        if self.importer.has_nowhere_to_go(plan, into):
            self.form.add_error("into", _("Say where these go: the list itself doesn’t."))
            return None
        for opts in {type(row)._meta for row in plan.unsaved}:
            if not self.request.user.has_perm(f"games.add_{opts.model_name}"):
                self.form.add_error(None, _("You may not add %s.") % opts.verbose_name_plural)
                return None
        return plan

    def _settings(self) -> str:
        return repr(self.form.cleaned_data)

    def _store(self, plan: Plan) -> HttpResponse:
        try:
            plan.store()
        except Refused as refusal:
            self.form.add_error(None, plain(refusal.reason))
            return self._preview(plan)
        uploads.forget(self.ticket)
        messages.success(self.request, _("Added %s.") % self.importer.summary(plan))
        return redirect(f"admin:games_{self.page.opts.model_name}_changelist")

    def _ask(self, source: SourceForm) -> HttpResponse:
        header = ",".join(field.name for field in self.importer.shape.required)
        return self._render("import", source=source, header=header)

    def _preview(self, plan: Plan | None) -> HttpResponse:
        preview = plan and {
            "summary": self.importer.summary(plan),
            "settings": self._settings(),
            "count": len(plan.added),
            "entries": plan.added[:_MOST_ENTRIES],
            "more": max(0, len(plan.added) - _MOST_ENTRIES),
            "doubts": _said([doubt.text for doubt in plan.reading.doubts]),
            "problems": _said(plan.problems),
            "warnings": _said(plan.warnings),
            "notes": _said(plan.notes),
        }
        return self._render("import_preview", ticket=self.ticket, preview=preview)

    def _render(self, template: str, **context: Any) -> HttpResponse:
        context |= self.page.admin_site.each_context(self.request) | {
            "title": _("Import %s") % self.page.opts.verbose_name_plural,
            "opts": self.page.opts,
            "form": self.form,
            "groups": self.groups,
        }
        return TemplateResponse(self.request, f"admin/games/{template}.html", context)


def _said(remarks: list[Text]) -> list[str]:
    said = [plain(remark) for remark in remarks[:_MOST_REMARKS]]
    if len(remarks) > _MOST_REMARKS:
        said.append(_("…and %s more.") % (len(remarks) - _MOST_REMARKS))
    return said
