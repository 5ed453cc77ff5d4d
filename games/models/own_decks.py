"""The models of what hosts and players bring themselves: own decks, and words chipped in."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.decks.limits import LONGEST_GROUP
from games.models.language import language_field


def new_share_id() -> str:
    return secrets.token_urlsafe(16)


class Kind(models.TextChoices):
    PAIRS = "pairs", _("Word pairs")
    IDENTITIES = "identities", _("Identities")
    WORDS = "words", _("Single words")


class OwnDeck(models.Model):
    """A deck that a host made. It is offered only in their rooms, and in those it is given to."""

    share_id = models.CharField(max_length=22, unique=True, default=new_share_id, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_GROUP)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    language = language_field()
    owner = models.CharField(max_length=64, db_index=True, help_text="A hash of a device’s cookie.")
    used_at = models.FloatField(db_index=True)
    rooms = models.ManyToManyField("rooms.Room", related_name="+")

    class Meta:
        verbose_name = _("host’s deck")
        verbose_name_plural = _("hosts’ decks")

    def __str__(self) -> str:
        return self.name


class OwnDeckRow(models.Model):
    """A word and its Decoy, a word and its meaning, or an identity, which has no `second`."""

    deck = models.ForeignKey(OwnDeck, models.CASCADE, related_name="rows")
    first = models.TextField()
    second = models.TextField(blank=True)
    key = models.TextField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["deck", "key"], name="row_once_per_deck")]

    def __str__(self) -> str:
        return f"{self.first} / {self.second}" if self.second else self.first


class DeckInGroup(models.Model):
    """Offers a deck in all of a group's rooms."""

    deck = models.ForeignKey(OwnDeck, models.CASCADE, related_name="in_groups")
    group = models.ForeignKey("rooms.Group", models.CASCADE, related_name="+")
    editable = models.BooleanField(help_text="A host of the group made it, so all its hosts edit.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deck", "group"], name="deck_once_per_group")
        ]

    def __str__(self) -> str:
        return f"Deck {self.deck_id} in group {self.group_id}"


class ChipIn(models.Model):
    """A pair or a name that a player has added for one room."""

    room = models.ForeignKey("rooms.Room", models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    seat = models.PositiveIntegerField()
    first = models.TextField()
    second = models.TextField(blank=True)
    key = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Chipped in to room {self.room_id}"
