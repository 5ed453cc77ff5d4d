"""The fields that say which language a deck is in, and which country knows a pair or a card."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games import languages


class Country(models.TextChoices):
    BRITAIN = "gb", _("Britain")
    AMERICA = "us", _("America")


def language_field() -> "models.CharField[str, str]":
    return models.CharField(
        _("language"), max_length=10, choices=languages.choices, default=languages.ENGLISH
    )


def with_language(name: str, language: str) -> str:
    """Returns a pack's or category's name, followed by its language unless that is English."""
    return name if language == languages.ENGLISH else f"{name} ({languages.name_of(language)})"


def known_in_field() -> "models.CharField[str, str]":
    return models.CharField(
        _("known only in"),
        max_length=2,
        choices=Country,
        blank=True,
        help_text=_("For English. It is then dealt only if the host chooses that country’s words."),
    )
