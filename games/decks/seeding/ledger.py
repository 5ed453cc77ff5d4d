"""Records which shipped rows have been loaded, so that a deleted one is not loaded again."""

from typing import Any

from games.decks.groups import Group, find_group
from games.languages import ENGLISH
from games.models import Shipped


def is_recorded(language: str, key: str) -> bool:
    return Shipped.objects.filter(key=_prefix(language) + key).exists()


def _prefix(language: str) -> str:
    """Returns what starts a language's keys. English was stored before there were others."""
    return "" if language == ENGLISH else f"{language}/"


class Ledger:
    """The record of one language's decks."""

    def __init__(self, language: str) -> None:
        self.language, self._prefix = language, _prefix(language)
        stored = Shipped.objects.filter(key__startswith=self._prefix).values_list("key", flat=True)
        self._keys = {key.removeprefix(self._prefix) for key in stored}
        groups = (key for key in self._keys if key.startswith(("pack:", "category:")))
        self._group_ids = {name: int(pk) for name, pk in (key.rsplit("#", 1) for key in groups)}
        self.was_empty = not self._group_ids
        self._unsaved: list[Shipped] = []

    def has(self, key: str) -> bool:
        return key in self._keys

    def first_time(self, key: str) -> bool:
        """Records `key` as loaded, and returns whether it was new."""
        if key in self._keys:
            return False
        self._keys.add(key)
        self._unsaved.append(Shipped(key=self._prefix + key))
        return True

    def group_id(self, model: type[Group], handle: str) -> int | None:
        return self._group_ids.get(f"{model._meta.model_name}:{handle}")

    def group(self, model: type[Group], handle: str, name: str, **fields: Any) -> Group | None:
        """Finds or makes the pack or category shipped as `handle`, unless it was deleted.

        The ledger keeps the row's id, so that a renamed one is still found. One that was given
        another language counts as deleted.
        """
        here = model.objects.filter(language=self.language)
        if pk := self.group_id(model, handle):
            return here.filter(pk=pk).first()
        group = find_group(here, name) or here.create(name=name, language=self.language, **fields)
        shipped_as = f"{model._meta.model_name}:{handle}"
        self._group_ids[shipped_as] = group.pk
        self.first_time(f"{shipped_as}#{group.pk}")
        return group

    def save(self) -> None:
        Shipped.objects.bulk_create(self._unsaved)
