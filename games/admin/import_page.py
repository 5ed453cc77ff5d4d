"""The admin's import page: upload or paste a list, check its preview, and confirm."""

from dataclasses import replace
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import View

from games.admin import uploads
from games.admin.history import log_changes
from games.admin.import_forms import ChoicesForm, SourceForm
from games.admin.pages import render_page
from games.admin.retiring import warn_of_reasons
from games.decks.corrections import editable_rows, posted_boxes
from games.decks.importing.plan import Plan
from games.decks.parsing.formats import sheet_names
from games.decks.quoting import abridged
from rooms.api import plain
from rooms.contract.moves import Refused
from rooms.contract.words import Text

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
        return self._ask_for_list(SourceForm())

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not self.ticket:
            source = SourceForm(request.POST, request.FILES)
            if not source.is_valid():
                return self._ask_for_list(source)
            data = source.cleaned_data["data"]
            self.ticket = uploads.keep(data, pasted=source.cleaned_data["pasted"])
        elif not (data := uploads.fetch(self.ticket)):
            messages.warning(request, _("That list was imported already, or has expired."))
            return redirect(request.path)
        if "start_again" in request.POST:
            pasted = uploads.was_pasted(self.ticket)
            initial = {"text": data.decode()} if pasted else {"kept": self.ticket}
            return self._ask_for_list(SourceForm(initial=initial))
        return self._preview_or_store(data)

    def _preview_or_store(self, data: bytes) -> HttpResponse:
        plan = self._plan(data)
        posted = self.request.POST
        if plan and ("confirm" in posted or "update" in posted):
            if posted.get("previewed") != self._fingerprint(plan):
                self.form.add_error(None, _("Something changed. Check this new preview first."))
            elif plan.bad_rows and "skip_bad_rows" not in posted:
                self.form.add_error(None, _("Nothing was stored, because some rows are bad."))
            else:
                return self._store(plan, update="update" in posted and self._may_update(plan))
        return self._preview(plan)

    def _fingerprint(self, plan: Plan[Any]) -> str:
        """Hashes the settings and changes previewed, so that nothing else can be confirmed."""
        changes = [(each.row.pk, each.differences) for each in plan.changes]
        previewed = (self.form.fingerprint, plan.reading.corrected, changes)
        return sha256(ascii(previewed).encode()).hexdigest()

    def _may_update(self, plan: Plan[Any]) -> bool:
        models = {change.row._meta.model_name for change in plan.changes}
        return self.request.user.has_perms([f"games.change_{model}" for model in models])

    def _plan(self, data: bytes) -> Plan[Any] | None:
        """Plans the import. If it can't, it puts the reason in the form and returns None."""
        form = self.form
        if not form.is_valid():
            return None
        choices = form.choices()
        if uploads.was_pasted(self.ticket):
            choices = replace(choices, encoding="UTF-8")
            form.hide_encoding()
        into, language = form.cleaned_data.get("into", ""), form.cleaned_data["language"]
        try:
            plan = self.plan_class(data, choices, into, language)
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

    def _store(self, plan: Plan[Any], *, update: bool) -> HttpResponse:
        try:
            plan.store(update=update)
        except Refused as refusal:
            self.form.add_error(None, plain(refusal.reason))
            return self._preview(plan)
        uploads.forget(self.ticket)
        for change in plan.changes if update else ():
            log_changes(self.request, [change.row], _("Imported. %s.") % change.differences)
        messages.success(self.request, _("Added %s.") % plan.summarise(update=update))
        warn_of_reasons(self.request, plan.not_dealt(update=update))
        return redirect(f"admin:games_{self.model._meta.model_name}_changelist")

    def _ask_for_list(self, source: SourceForm) -> HttpResponse:
        header = ",".join(field.name for field in self.plan_class.shape.required)
        return self._render("import.html", source=source, header=header)

    def _preview(self, plan: Plan[Any] | None) -> HttpResponse:
        preview = plan and self._describe(plan)
        return self._render("import_preview.html", ticket=self.ticket, preview=preview)

    def _describe(self, plan: Plan[Any]) -> dict[str, Any]:
        editable = editable_rows(plan.reading, plan.shape, plan.bad_rows)
        shown = {row.problem for row in editable}
        update = bool(plan.changes) and self._may_update(plan)
        return {
            "fingerprint": self._fingerprint(plan),
            "summary": plan.summarise(update=update),
            "entries": plan.added[:_MOST_ENTRIES],
            "more": len(plan.added[_MOST_ENTRIES:]),
            "changes": plan.changes[:_MOST_REMARKS],
            "more_changes": len(plan.changes[_MOST_REMARKS:]),
            "may_update": update,
            "doubts": _as_sentences([doubt.text for doubt in plan.reading.doubts]),
            "has_bad_rows": bool(plan.bad_rows),
            "editable": editable,
            "problems": _as_sentences([each for each in plan.problems if plain(each) not in shown]),
            "not_dealt": _as_sentences(plan.not_dealt(update=update)),
            "warnings": _as_sentences(plan.warnings),
            "notes": _as_sentences(plan.notes),
        }

    def _render(self, template: str, **context: Any) -> HttpResponse:
        title = _("Import %s") % self.model._meta.verbose_name_plural
        context |= {"form": self.form, "typed_rows": posted_boxes(self.request.POST).items()}
        return render_page(self.request, template, self.model, title, **context)


def _as_sentences(remarks: list[Text]) -> list[str]:
    return [plain(remark) for remark in abridged(remarks, _MOST_REMARKS)]
