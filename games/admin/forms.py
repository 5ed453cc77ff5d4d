"""The admin's edit forms. They validate as an import does, so every export can be imported."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games import languages
from games.admin.merging import MergingForm
from games.decks.cells import text
from games.decks.entries import CardEntry, PairEntry
from games.decks.groups import find_group
from games.decks.limits import LONGEST_GROUP, LONGEST_IDENTITY
from games.models import Category, Identity, IdentityCard, Slot, WordPair
from games.spelling import fold
from rooms.api import plain
from rooms.contract.moves import Refused


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise ValidationError(plain(refusal.reason)) from None


class GroupForm(MergingForm[Any]):
    """Edits a pack or a category."""

    def clean_name(self) -> str:
        with refusals_as_errors():
            return text(self.cleaned_data["name"], LONGEST_GROUP)

    def clean(self) -> None:
        super().clean()
        name, language = self.cleaned_data.get("name"), self.cleaned_data.get("language")
        others = type(self.instance).objects.filter(language=language).exclude(pk=self.instance.pk)
        if name and (twin := find_group(others, name)):
            self.add_error("name", _("“%s” exists already.") % twin)


class CategoryForm(GroupForm):
    def clean_slot(self) -> str:
        slot: str = self.cleaned_data["slot"]
        category: Category = self.instance
        if category.pk and slot != category.slot and category.identities.on_cards():
            raise ValidationError(_("Its identities are on cards, so its row can’t change."))
        return slot

    def clean_language(self) -> str:
        language: str = self.cleaned_data["language"]
        category: Category = self.instance
        if category.pk and language != category.language and category.identities.on_cards():
            raise ValidationError(_("Its identities are on cards, so its language can’t change."))
        return language


class PairForm(MergingForm[WordPair]):
    _WORDS = ["word", "decoy", "word_also", "decoy_also"]

    def clean(self) -> None:
        if self.errors:
            return
        with refusals_as_errors():
            entry = PairEntry.from_cells(0, {name: self.cleaned_data[name] for name in self._WORDS})
        self.cleaned_data |= {name: getattr(entry, name) for name in self._WORDS}
        twins = WordPair.objects.filter(pack_id=self.cleaned_data["pack"].pk, key=entry.key)
        if twin := twins.exclude(pk=self.instance.pk).first():
            raise ValidationError(_("This pack already has %s.") % twin)


class IdentityForm(MergingForm[Identity]):
    def clean_name(self) -> str:
        with refusals_as_errors():
            name = text(self.cleaned_data["name"], LONGEST_IDENTITY)
        if card := self.instance.card:
            for other in card.identities:
                if other != self.instance and other.key == fold(name):
                    raise ValidationError(_("Its card already has %s.") % other)
        return name

    def clean(self) -> None:
        if self.errors:
            return
        category: Category = self.cleaned_data["category"]
        twins = category.identities.filter(key=fold(self.cleaned_data["name"]))
        if twin := twins.exclude(pk=self.instance.pk).first():
            raise ValidationError(_("This category already has %s.") % twin)
        if Identity.objects.unable_to_join(category).filter(pk=self.instance.pk).exists():
            if category.language == self.instance.category.language:
                self.add_error("category", _("It is on a card, and would no longer fit its row."))
            else:
                self.add_error("category", _("It is on a card, so it must stay in its language."))


class CardForm(MergingForm[IdentityCard]):
    def clean(self) -> None:
        super().clean()
        if not self.errors:
            with refusals_as_errors():
                CardEntry.from_cells(
                    0, {slot: self.cleaned_data[slot].name for slot in Slot.values}
                )
            self._check_language()

    def _check_language(self) -> None:
        language = self.cleaned_data["language"]
        message = _("%(name)s is in %(own)s, but the card is in %(card)s.")
        for slot in Slot.values:
            identity: Identity = self.cleaned_data[slot]
            if identity.category.language != language:
                own, card = map(languages.name_of, (identity.category.language, language))
                self.add_error(slot, message % {"name": identity, "own": own, "card": card})
