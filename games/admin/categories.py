"""The admin's list and form for categories."""

from typing import Any

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin.base import GroupAdmin
from games.admin.forms import CategoryForm
from games.admin.retiring import bring_back, retire
from games.admin.sizes import size_verdict
from games.decks.curation.minimum_sizes import FULL_CHALLENGE
from games.decks.exporting import identities_csv
from games.models import Category, Identity


@admin.register(Category)
class CategoryAdmin(GroupAdmin[Category]):
    intro = _(
        "A category fills one row of FAM’s cards, or is only for Category Challenges. "
        "A Challenge deals every player five names from one category."
    )
    entry_model = Identity
    entries_relation = "identities"
    as_csv = staticmethod(identities_csv)

    form = CategoryForm
    list_display = ["name", "language", "slot", "size", "verdict", "childrens_verdict", "in_play"]
    list_filter = ["language", "retired"]
    actions = [retire, bring_back, "export"]

    @admin.display(description=_("identities"), ordering="size")
    def size(self, category: Category) -> str:
        return self.link_to_entries(category)

    @admin.display(description=_("size, for a Challenge"))
    def verdict(self, category: Any) -> str:
        return size_verdict(category.size, FULL_CHALLENGE)

    @admin.display(description=_("for a children’s Challenge"))
    def childrens_verdict(self, category: Category) -> str:
        names = Identity.objects.filter(category=category, retired=False).known_to_children()
        return size_verdict(names.count(), FULL_CHALLENGE)
