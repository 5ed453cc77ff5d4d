"""The models of FAM's deck: categories, identities, and cards of five identities."""

from functools import reduce
from operator import or_
from typing import Any

from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from games import languages
from games.decks.limits import LONGEST_GROUP, LONGEST_IDENTITY
from games.models.language import known_in_field, language_field, with_language
from games.spelling import fold


class Slot(models.TextChoices):
    """The five rows of a card. Each value is a field of `IdentityCard`."""

    CHARACTER = "character", _("Character")
    FAMOUS_PERSON = "famous_person", _("Famous person")
    MUSICIAN = "musician", _("Musician")
    ACTOR = "actor", _("Actor")
    SPORTS_STAR = "sports_star", _("Sports star")


class Categories(models.QuerySet["Category"]):
    def for_new_names(self, slot: str, language: str = languages.ENGLISH) -> "Category | None":
        """Returns the category for a new name in this row of a card: the oldest that fills it."""
        return self.filter(slot=slot, language=language).order_by("pk").first()


class Category(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_GROUP)
    language = language_field()
    slot = models.CharField(
        _("row on a card"),
        max_length=20,
        choices=Slot,
        blank=True,
        help_text=_("Leave empty for a category that is only for Category Challenges."),
    )
    retired = models.BooleanField(
        _("retired"),
        default=False,
        help_text=_("Never offered as a Category Challenge, and no card with its names is dealt."),
    )

    objects = Categories.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = _("category")
        verbose_name_plural = _("categories")
        constraints = [
            models.UniqueConstraint(fields=["language", "name"], name="category_once_per_language")
        ]

    def __str__(self) -> str:
        return with_language(self.name, self.language)


_CARD_RELATIONS = [f"{slot}_card" for slot in Slot.values]
LOOSE = models.Q(**dict.fromkeys(_CARD_RELATIONS))
ON_A_CHILDRENS_CARD = reduce(
    or_, (models.Q(**{f"{card}__for_children": True}) for card in _CARD_RELATIONS)
)
KNOWN_TO_CHILDREN = models.Q(for_children=True) | ON_A_CHILDRENS_CARD


class Identities(models.QuerySet["Identity"]):
    def on_cards(self) -> "Identities":
        return self.exclude(LOOSE)

    def playable(self) -> "Identities":
        return self.filter(retired=False, category__retired=False)

    def known_to_children(self) -> "Identities":
        """Keeps the identities marked as good for children, and those on a children's card."""
        return self.filter(KNOWN_TO_CHILDREN)

    def free_for_a_card(self) -> "Identities":
        return self.playable().filter(LOOSE).exclude(category__slot="")

    def unable_to_join(self, category: Category) -> "Identities":
        """Keeps the identities that moving to `category` would put in a wrong row or language."""
        return self.on_cards().exclude(
            category__slot=category.slot, category__language=category.language
        )

    def with_card_id(self) -> "Identities":
        return self.annotate(card_id=Coalesce(*_CARD_RELATIONS))


class Identity(models.Model):
    category = models.ForeignKey(
        Category, models.CASCADE, related_name="identities", verbose_name=_("category")
    )
    name = models.CharField(_("name"), max_length=LONGEST_IDENTITY)
    for_children = models.BooleanField(
        _("good for children"),
        default=False,
        help_text=_(
            "Dealt in a Category Challenge with children’s cards. "
            "So is every name on a children’s card."
        ),
    )
    known_in = known_in_field()
    retired = models.BooleanField(
        _("retired"), default=False, help_text=_("Never dealt, and neither is its card.")
    )
    flagged = models.PositiveIntegerField(_("flagged"), default=0, editable=False)
    key = models.TextField(editable=False, db_index=True)

    objects = Identities.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = _("identity")
        verbose_name_plural = _("identities")
        constraints = [
            models.UniqueConstraint(fields=["category", "key"], name="identity_once_per_category")
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = fold(self.name)
        super().save(*args, **kwargs)

    @property
    def card(self) -> "IdentityCard | None":
        cards = (getattr(self, relation, None) for relation in _CARD_RELATIONS)
        return next(filter(None, cards), None)

    @property
    def in_play(self) -> bool:
        return not (self.retired or self.category.retired)


def _row(slot: Slot) -> "models.OneToOneField[Identity, Identity]":
    return models.OneToOneField(
        Identity,
        models.PROTECT,
        related_name=f"{slot.value}_card",
        limit_choices_to={"category__slot": slot.value},
        verbose_name=slot.label,
    )


class IdentityCards(models.QuerySet["IdentityCard"]):
    def playable(self) -> "IdentityCards":
        """Keeps the cards that are not retired, and have no retired name or category.

        It uses subqueries, because PostgreSQL can take minutes over a join of eleven new tables.
        """
        retired = Identity.objects.filter(models.Q(retired=True) | models.Q(category__retired=True))
        cards = self.filter(retired=False)
        for slot in Slot.values:
            cards = cards.exclude(**{f"{slot}__in": retired})
        return cards

    def for_a_room_in(self, tag: str) -> "IdentityCards":
        language, countries = languages.of_decks(tag), languages.known_in(tag)
        return self.playable().filter(language=language, known_in__in=countries)


class IdentityCard(models.Model):
    character = _row(Slot.CHARACTER)
    famous_person = _row(Slot.FAMOUS_PERSON)
    musician = _row(Slot.MUSICIAN)
    actor = _row(Slot.ACTOR)
    sports_star = _row(Slot.SPORTS_STAR)
    language = language_field()
    known_in = known_in_field()
    for_children = models.BooleanField(_("good for children"), default=False)
    retired = models.BooleanField(_("retired"), default=False, help_text=_("Never dealt."))
    flagged = models.PositiveIntegerField(_("flagged"), default=0, editable=False)

    objects = IdentityCards.as_manager()

    class Meta:
        verbose_name = _("identity card")
        verbose_name_plural = _("identity cards")

    def __str__(self) -> str:
        return ", ".join(identity.name for identity in self.identities)

    @property
    def identities(self) -> list[Identity]:
        return [getattr(self, slot) for slot in Slot.values]

    @property
    def in_play(self) -> bool:
        return not self.retired and all(identity.in_play for identity in self.identities)
