"""The models of Undercover's deck: packs, and the word pairs in them."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from games import languages
from games.decks.limits import LONGEST_ALSO, LONGEST_GROUP, LONGEST_WORD
from games.models.language import known_in_field, language_field, with_language
from games.spelling import pair_key

_ALSO = _("Other spellings or names that count as a right guess, separated by |")


class Pack(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_GROUP)
    language = language_field()
    for_children = models.BooleanField(
        _("for young children"), default=False, help_text=_("Dealt only if the host ticks it.")
    )
    opt_in = models.BooleanField(
        _("opt-in"), default=False, help_text=_("For grown-ups. Dealt only if the host ticks it.")
    )
    retired = models.BooleanField(_("retired"), default=False, help_text=_("Never dealt."))

    class Meta:
        ordering = ["name"]
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        constraints = [
            models.UniqueConstraint(fields=["language", "name"], name="pack_once_per_language")
        ]

    def __str__(self) -> str:
        return with_language(self.name, self.language)


class WordPairs(models.QuerySet["WordPair"]):
    def playable(self) -> "WordPairs":
        return self.filter(retired=False, pack__retired=False)

    def for_a_room_in(self, tag: str) -> "WordPairs":
        language, countries = languages.of_decks(tag), languages.known_in(tag)
        return self.playable().filter(pack__language=language, known_in__in=countries)


class WordPair(models.Model):
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="pairs", verbose_name=_("pack"))
    word = models.CharField(_("word"), max_length=LONGEST_WORD)
    decoy = models.CharField(_("decoy"), max_length=LONGEST_WORD)
    word_also = models.CharField(
        _("word also"), max_length=LONGEST_ALSO, blank=True, help_text=_ALSO
    )
    decoy_also = models.CharField(
        _("decoy also"), max_length=LONGEST_ALSO, blank=True, help_text=_ALSO
    )
    hard_to_rhyme = models.BooleanField(_("hard to rhyme"), default=False)
    known_in = known_in_field()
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

    @property
    def in_play(self) -> bool:
        return not (self.retired or self.pack.retired)
