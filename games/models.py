from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.decks.limits import LONGEST_ALSO, LONGEST_GROUP, LONGEST_IDENTITY, LONGEST_WORD
from games.spelling import fold, pair_key


class Pack(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_GROUP, unique=True)
    for_children = models.BooleanField(_("for young children"), default=False)
    retired = models.BooleanField(_("retired"), default=False, help_text=_("Never dealt."))

    class Meta:
        ordering = ["name"]
        verbose_name = _("pack")
        verbose_name_plural = _("packs")

    def __str__(self) -> str:
        return self.name


class WordPairs(models.QuerySet["WordPair"]):
    def playable(self) -> "WordPairs":
        return self.filter(retired=False, pack__retired=False)


class WordPair(models.Model):
    ALSO = _("Other spellings or names that count as a right guess, separated by |")

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="pairs", verbose_name=_("pack"))
    word = models.CharField(_("word"), max_length=LONGEST_WORD)
    decoy = models.CharField(_("decoy"), max_length=LONGEST_WORD)
    word_also = models.CharField(
        _("word also"), max_length=LONGEST_ALSO, blank=True, help_text=ALSO
    )
    decoy_also = models.CharField(
        _("decoy also"), max_length=LONGEST_ALSO, blank=True, help_text=ALSO
    )
    hard_to_rhyme = models.BooleanField(_("hard to rhyme"), default=False)
    retired = models.BooleanField(_("retired"), default=False, help_text=_("Never dealt."))
    key = models.TextField(editable=False, db_index=True)
    # Counted only once a deal is over, so that the admin shows nothing of a game under way.
    civilian_wins = models.PositiveIntegerField(_("Civilians won"), default=0, editable=False)
    undercover_wins = models.PositiveIntegerField(_("Undercovers won"), default=0, editable=False)
    redealt = models.PositiveIntegerField(_("redealt"), default=0, editable=False)
    flagged = models.PositiveIntegerField(_("flagged"), default=0, editable=False)

    objects = WordPairs.as_manager()

    class Meta:
        verbose_name = _("word pair")
        verbose_name_plural = _("word pairs")
        constraints = [models.UniqueConstraint(fields=["pack", "key"], name="pair_once_per_pack")]

    def __str__(self) -> str:
        return f"{self.word} / {self.decoy}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = pair_key(self.word, self.decoy)
        super().save(*args, **kwargs)


class Slot(models.TextChoices):
    """The five rows of a card. Each value is a field of `IdentityCard`."""

    CHARACTER = "character", _("Character")
    FAMOUS_PERSON = "famous_person", _("Famous person")
    MUSICIAN = "musician", _("Musician")
    ACTOR = "actor", _("Actor")
    SPORTS_STAR = "sports_star", _("Sports star")


class Category(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_GROUP, unique=True)
    slot = models.CharField(
        _("row on a card"),
        max_length=20,
        choices=Slot,
        blank=True,
        help_text=_("Leave empty for a category that is only for Category Challenges."),
    )

    class Meta:
        ordering = ["name"]
        verbose_name = _("category")
        verbose_name_plural = _("categories")

    def __str__(self) -> str:
        return self.name


class Identity(models.Model):
    category = models.ForeignKey(
        Category, models.CASCADE, related_name="identities", verbose_name=_("category")
    )
    name = models.CharField(_("name"), max_length=LONGEST_IDENTITY)
    retired = models.BooleanField(
        _("retired"), default=False, help_text=_("Never dealt, and neither is its card.")
    )
    key = models.TextField(editable=False, db_index=True)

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
        return self.filter(retired=False, **{f"{slot}__retired": False for slot in Slot.values})


class IdentityCard(models.Model):
    character = _row(Slot.CHARACTER)
    famous_person = _row(Slot.FAMOUS_PERSON)
    musician = _row(Slot.MUSICIAN)
    actor = _row(Slot.ACTOR)
    sports_star = _row(Slot.SPORTS_STAR)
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


class Shipped(models.Model):
    """Shipped content that has been loaded once, and so is now the admins' to edit or remove."""

    key = models.TextField(primary_key=True)

    def __str__(self) -> str:
        return self.key


class Seen(models.Model):
    """A pair or identity that a match dealt, by its key: no link leads here from the admin."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    key = models.TextField()

    def __str__(self) -> str:
        return f"Seen in match {self.match_id}"


class Adoption(models.Model):
    """One line of a match's Family tree, in the order they were drawn."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    seat = models.PositiveIntegerField()
    adopted_by = models.PositiveIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.adopted_by} adopted seat {self.seat}"


class Reveal(models.Model):
    """Who a FAM player was. Written only when the game is over."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    seat = models.PositiveIntegerField()
    identity = models.TextField()
    won = models.BooleanField(help_text="This player is the Head of a winning Family.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.seat} revealed"
