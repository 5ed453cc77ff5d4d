"""The page that makes a deck: a list is typed, pasted or uploaded, and previewed if it needs it."""

from base64 import b64decode, b64encode
from binascii import Error as NotBase64
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.decks import limits
from games.decks.corrections import editable_rows, posted_boxes
from games.decks.entries import Entry
from games.decks.own import editing, rows
from games.decks.own.views.deck_page import deck_page
from games.decks.parsing.formats import sheet_names
from games.decks.parsing.reader import Reading
from games.decks.parsing.table import Choices
from games.decks.reading_form import ReadingForm
from games.models import Kind
from rooms.api import Limit, OverLimit, plain, visitor_of
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _

_PREVIEWED_ROWS = 12


@require_http_methods(["GET", "HEAD", "POST"])
@deck_page
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or request.POST.get("do") == "start_again":
        return _ask_for_list(request)
    try:
        Limit.LISTS.count(visitor_of(request).address)
        editing.checked_name(request.POST.get("name", ""))
        return _Preview(request).respond()
    except Refused as refusal:
        return _ask_for_list(request, refusal)


def _ask_for_list(request: HttpRequest, refusal: Refused | None = None) -> HttpResponse:
    typed = {name: request.POST.get(name, "") for name in ("name", "kind", "text")}
    context = {**typed, "refusal": refusal, "limits": limits, "kinds": Kind.choices}
    context["list_language"] = _language(request)
    status = 429 if isinstance(refusal, OverLimit) else 200
    return render(request, "decks/new.html", context, status=status)


def _language(request: HttpRequest) -> str:
    return request.POST.get("language") or visitor_of(request).language


class _Preview:
    """Reads the posted list. The page carries it from one post to the next, so none is stored."""

    def __init__(self, request: HttpRequest) -> None:
        self.request, self.posted = request, request.POST
        self.do = self.posted.get("do", "")
        self.kind = Kind.WORDS if self.do == "as_words" else self.posted.get("kind", "")
        if self.kind not in Kind.values:
            raise Refused(_("Choose what kind of deck this is."))
        self.upload, text = self._upload(), self.posted.get("text", "")
        if bool(self.upload) == bool(text.strip()):
            raise Refused(_("Type a list or choose a file: one of the two."))
        self.data = self.upload or text.encode(errors="replace")
        rows.check_size(len(self.data))
        self.form = ReadingForm(self.posted, rows.SHAPES[self.kind])
        if not self.upload:
            self.form.hide_encoding()

    def respond(self) -> HttpResponse:
        if not self.form.is_valid():
            return self._render(None)
        try:
            reading = rows.read_list(self.data, self.kind, self._choices())
        except Refused as refusal:
            if not self.upload and "previewed" not in self.posted:
                raise
            self.form.offer_sheets(sheet_names(self.data))
            self.form.offer_to_undo_columns()
            return self._render(None, refusal)
        if not self._is_settled(reading):
            return self._render(reading)
        try:
            name, made = self.posted["name"], rows.rows_of(reading.entries)
            deck = editing.create(
                visitor_of(self.request), name, self.kind, made, _language(self.request)
            )
        except Refused as refusal:
            return self._render(reading, refusal)
        return redirect("deck", deck.share_id)

    def _choices(self) -> Choices:
        choices = self.form.choices()
        return choices if self.upload else replace(choices, encoding="utf-8", is_typed=True)

    def _upload(self) -> bytes:
        for file in self.request.FILES.getlist("file"):
            rows.check_size(file.size or 0)
            return bytes(file.read())
        try:
            return b64decode(self.posted.get("upload", "").encode())
        except NotBase64:
            raise Refused(_("That file didn’t arrive whole. Choose it again.")) from None

    def _is_settled(self, reading: Reading[Entry]) -> bool:
        """Whether to save: the list is clean, or the host has seen what is doubtful about it."""
        if self.do in ("preview", "as_words") or not reading.entries:
            return False
        if self.posted.get("previewed") == self.form.fingerprint:
            return not reading.bad_rows or self.do == "skip_bad_rows"
        return not (reading.bad_rows or reading.doubts or self._question(reading))

    def _question(self, reading: Reading[Entry]) -> Text | None:
        """Asks whether a list of pairs is really a vocabulary list, if it looks like one."""
        if self.kind != Kind.PAIRS or rows.SHAPES[self.kind].is_header(reading.columns.labels):
            return None
        if rows.is_a_glossary(self.data, self._choices()):
            return _("This looks like words and their meanings. Is it a vocabulary list?")
        if sum(len(row.filled) < 2 for row in reading.rows) > len(reading.rows) * 0.75:
            return _("These look like single words, not pairs. Is it a vocabulary list?")
        return None

    def _render(
        self, reading: Reading[Entry] | None, refusal: Refused | None = None
    ) -> HttpResponse:
        context = {
            "name": self.posted["name"],
            "kind": self.kind,
            "list_language": _language(self.request),
            "text": self.posted.get("text", ""),
            "upload": b64encode(self.upload).decode(),
            "form": self.form,
            "refusal": refusal,
            "typed_rows": posted_boxes(self.posted),
            "preview": reading and self._describe(reading),
        }
        status = 429 if isinstance(refusal, OverLimit) else 200
        return render(self.request, "decks/preview.html", context, status=status)

    def _describe(self, reading: Reading[Entry]) -> dict[str, Any]:
        self.form.offer_sheets(reading.sheets)
        self.form.offer_columns(reading.columns)
        good, shape = rows.rows_of(reading.entries), rows.SHAPES[self.kind]
        editable = editable_rows(reading, shape, reading.bad_rows)
        problems = (plain(reading.at(bad.line, bad.cause)) for bad in reading.bad_rows)
        shown = {row.problem for row in editable}
        return {
            "rows": good[:_PREVIEWED_ROWS],
            "count": len(good),
            "repeats": len(reading.entries) - len(good),
            "question": self._question(reading),
            "doubts": [doubt.text for doubt in reading.doubts],
            "notes": reading.notes,
            "has_bad_rows": bool(reading.bad_rows),
            "editable": editable,
            "problems": [each for each in problems if each not in shown][:_PREVIEWED_ROWS],
        }
