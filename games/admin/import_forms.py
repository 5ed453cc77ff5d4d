"""The forms of the import page: the list itself, and how it is read."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.text import capfirst, format_lazy
from django.utils.translation import gettext_lazy as _

from games import languages
from games.admin import uploads
from games.admin.forms import refusals_as_errors
from games.decks.importing.plan import Plan
from games.decks.limits import LONGEST_GROUP, MOST_MEGABYTES
from games.decks.parsing.formats import check_size
from games.decks.reading_form import ReadingForm


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("Upload a file"),
        required=False,
        help_text=format_lazy(
            _("CSV, TSV, xlsx, JSON or plain text, up to {} MB."), MOST_MEGABYTES
        ),
    )
    text = forms.CharField(
        label=_("Or paste a list"),
        required=False,
        strip=False,
        widget=forms.Textarea,
        help_text=_("One to a line, typed or copied from a spreadsheet."),
    )

    # The ticket of the last upload. "Start again" needs it, as a page can't refill a file input.
    kept = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not file and not text.strip() and (kept := uploads.fetch(self.cleaned_data["kept"])):
            return {"data": kept, "pasted": False}
        if bool(file) == bool(text.strip()):
            raise ValidationError(_("Upload a file or paste a list: one of the two."))
        if file:
            with refusals_as_errors():
                check_size(file.size)
        return {"data": file.read() if file else text.encode(), "pasted": not file}


class ChoicesForm(ReadingForm):
    """Asks which language and pack or category a list goes into, and how to read it."""

    into = forms.CharField(
        required=False,
        max_length=LONGEST_GROUP,
        widget=forms.TextInput({"list": "groups", "autocomplete": "off"}),
        help_text=_("Pick one, or type a new name. Leave it empty if every row names its own."),
    )
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("English, unless the list says")), *languages.choices()],
    )
    field_order = ["language", "into"]

    def __init__(self, data: QueryDict | None, plan_class: type[Plan[Any]]) -> None:
        super().__init__(data, plan_class.shape)
        self.groups: Iterable[str] = []
        if group_model := plan_class.group_model:
            self.groups = group_model.objects.values_list("name", flat=True).distinct()
            self.fields["into"].label = capfirst(group_model._meta.verbose_name)
        else:
            del self.fields["into"]
