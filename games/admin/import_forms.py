from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.text import capfirst, format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.forms import refusals_as_errors
from games.decks.limits import LONGEST_GROUP, MOST_MEGABYTES
from games.decks.reading.delimited import WHOLE_LINES
from games.decks.reading.encoding import ENCODINGS
from games.decks.reading.formats import check_size
from games.decks.reading.reader import Reading
from games.decks.reading.shapes import Shape
from games.decks.reading.table import Choices
from rooms.drawing import plain

_AUTOMATIC = ("", _("Automatic"))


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

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            raise ValidationError(_("Upload a file or paste a list: one of the two."))
        if file:
            with refusals_as_errors():
                check_size(file.size)
        return {"data": file.read() if file else text.encode()}


class ChoicesForm(forms.Form):
    """Where a list goes, and the curator's corrections to how it is read."""

    into = forms.CharField(
        required=False,
        max_length=LONGEST_GROUP,
        widget=forms.TextInput({"list": "groups", "autocomplete": "off"}),
        help_text=_("Pick one, or type a new name. Leave it empty if every row names its own."),
    )
    first_line = forms.IntegerField(
        label=_("The list starts on line"),
        required=False,
        min_value=1,
        help_text=_("The first line below any title or header. Empty means automatic."),
    )
    separator = forms.ChoiceField(
        label=_("Lines are split at"),
        required=False,
        choices=[
            _AUTOMATIC,
            ("comma", _("Commas")),
            ("semicolon", _("Semicolons")),
            ("tab", _("Tabs")),
            ("bar", _("Vertical bars")),
            (WHOLE_LINES, _("Nothing: keep each line whole")),
        ],
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"),
        required=False,
        choices=[_AUTOMATIC, *((name, name) for name in ENCODINGS)],
        help_text=_("Try another if accents or other letters look wrong."),
    )
    sheet = forms.CharField(label=_("Sheet"), required=False, strip=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, shape: Shape[object], group_model: type[Model] | None) -> None:
        super().__init__(data)
        self._shape = shape
        if group_model:
            self.fields["into"].label = capfirst(group_model._meta.verbose_name)
        else:
            del self.fields["into"]
        for field in shape.fields:
            self.fields[f"column_{field.name}"] = forms.CharField(
                label=plain(field.label), required=False, widget=forms.HiddenInput
            )

    def choices(self) -> Choices:
        given = self.cleaned_data
        columns = {field.name: given[f"column_{field.name}"] for field in self._shape.fields}
        return Choices(
            {name: column for name, column in columns.items() if column},
            given["first_line"],
            given["separator"],
            given["encoding"],
            given["sheet"],
        )

    def offer(self, reading: Reading[object]) -> None:
        """Lets the curator pick among the sheets and columns that the list turned out to have."""
        if len(reading.sheets) > 1:
            sheets = [(name, name) for name in reading.sheets]
            self.fields["sheet"].widget = forms.Select(choices=[_AUTOMATIC, *sheets])
        labels = [f"{n} {label}" for n, label in enumerate(reading.columns.labels, 1)]
        columns = [("0", gettext("Not in this list")), *enumerate(labels, 1)]
        for field in self._shape.fields:
            name, column = f"column_{field.name}", reading.columns.fields.get(field.name)
            automatic: tuple[str, Any] = _AUTOMATIC
            if column is not None and not self.cleaned_data[name]:
                automatic = ("", gettext("Automatic: %s") % labels[column])
            is_main = field in self._shape.required or field.name == self._shape.group
            if is_main or column is not None or self.cleaned_data[name]:
                self.fields[name].widget = forms.Select(choices=[automatic, *columns])
