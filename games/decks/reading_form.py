"""The form that overrules the reader's guesses about a list, in its preview."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.decks.corrections import posted_corrections
from games.decks.parsing.columns import Columns, numbered
from games.decks.parsing.delimited import WHOLE_LINES
from games.decks.parsing.shapes import Shape
from games.decks.parsing.table import NO_COLUMN, Choices

_AUTOMATIC = ("", _("Automatic"))
_ENCODINGS = [
    ("utf-8", "UTF-8"),
    ("utf-16", "UTF-16"),
    ("cp1252", _("Western (Windows-1252)")),
    ("mac_roman", _("Western (old Mac)")),
    ("cp850", _("Western (DOS)")),
    ("cp1250", _("Central European (Windows-1250)")),
    ("cp1254", _("Turkish (Windows-1254)")),
    ("cp1251", _("Cyrillic (Windows-1251)")),
    ("cp1253", _("Greek (Windows-1253)")),
    ("cp1255", _("Hebrew (Windows-1255)")),
    ("cp1256", _("Arabic (Windows-1256)")),
    ("gb18030", _("Simplified Chinese (GB 18030)")),
    ("big5", _("Traditional Chinese (Big5)")),
    ("cp932", _("Japanese (Shift JIS)")),
    ("cp949", _("Korean (Windows-949)")),
]


class ReadingForm(forms.Form):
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
        choices=[_AUTOMATIC, *_ENCODINGS],
        help_text=_("Try another if accents or other letters look wrong."),
    )
    # Translators: A tab of a spreadsheet.
    sheet = forms.CharField(label=_("Sheet"), required=False, strip=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, shape: Shape[Any]) -> None:
        super().__init__(data)
        self._shape = shape
        self._corrections = posted_corrections(data) if data else {}
        for field in self._shape.fields:
            self.fields[f"column_{field.name}"] = forms.CharField(
                label=field.label, required=False, widget=forms.HiddenInput
            )

    @property
    def fingerprint(self) -> str:
        """The settings as text, to tell whether those confirmed are those that were previewed."""
        return repr(self.cleaned_data)

    def choices(self) -> Choices:
        given = self.cleaned_data
        columns = {name: given[f"column_{name}"] for name in self._shape.field_names}
        return Choices(
            columns={name: column for name, column in columns.items() if column},
            first_line=given["first_line"],
            separator=given["separator"],
            encoding=given["encoding"],
            sheet=given["sheet"],
            corrections=self._corrections,
        )

    def hide_encoding(self) -> None:
        """Hides the choice of encoding, which a pasted list doesn't need."""
        self.fields["encoding"].widget = forms.HiddenInput()

    def offer_sheets(self, names: Sequence[str]) -> None:
        if len(names) > 1:
            self._offer("sheet", [_AUTOMATIC, *zip(names, names, strict=True)])

    def offer_columns(self, columns: Columns) -> None:
        labels = numbered(columns.labels)
        options = [(NO_COLUMN, _("Not in this list")), *enumerate(labels, 1)]
        chosen = self.choices().columns
        main = {self._shape.group, *(field.name for field in self._shape.required)}
        for name in self._shape.field_names:
            if name in columns.fields and name not in chosen:
                guess = ("", _("Automatic: %s") % labels[columns.fields[name]])
                self._offer(f"column_{name}", [guess, *options])
            elif name in main or name in chosen:
                self._offer(f"column_{name}", [_AUTOMATIC, *options])

    def offer_to_undo_columns(self) -> None:
        """Lets the user reset the chosen columns after the list was refused."""
        for name, column in self.choices().columns.items():
            self._offer(f"column_{name}", [_AUTOMATIC, (column, column)])

    def _offer(self, name: str, options: list[Any]) -> None:
        self.fields[name].widget = forms.Select(choices=options)
