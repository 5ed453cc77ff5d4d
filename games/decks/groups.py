"""A group is a pack or a category."""

from collections.abc import Iterable
from typing import TypeVar

from games.models import Category, Pack

Group = TypeVar("Group", Pack, Category)


def find_group(groups: Iterable[Group], name: str) -> Group | None:
    """Case makes no new name. It is compared here because SQLite folds only ASCII."""
    return next((group for group in groups if group.name.casefold() == name.casefold()), None)
