"""The models of a group: people who play together, and what is kept from their evenings."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.contract.table import Person, Seat


def new_slug() -> str:
    return secrets.token_urlsafe(12)


class Group(models.Model):
    """A group, with the set-up that its next room opens with."""

    slug = models.CharField(max_length=16, unique=True, default=new_slug)
    name = models.TextField(_("name"))
    keeps_results = models.BooleanField(_("keeps results"), default=True)
    link_hash = models.CharField(
        max_length=64, db_index=True, default="", help_text="A hash of its secret link."
    )
    used_at = models.FloatField(db_index=True)
    game = models.CharField(max_length=30)
    options = models.JSONField(default=dict, help_text="Each game's options, by its key.")
    switches = models.JSONField(default=dict)

    class Meta:
        verbose_name = _("group of players")
        verbose_name_plural = _("groups of players")

    def __str__(self) -> str:
        return f"Group {self.pk}"


class Member(models.Model):
    """One person in a group."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members")
    name = models.TextField()
    avatar = models.PositiveSmallIntegerField()
    colour = models.PositiveSmallIntegerField()
    place_on_phone = models.PositiveSmallIntegerField(
        null=True, help_text="Where they sat, if the group last played on one phone."
    )
    first_room = models.ForeignKey(
        "rooms.Room", models.SET_NULL, null=True, related_name="+", help_text="While it lasts."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Member {self.pk}"

    def as_person(self, seat: Seat = 0) -> Person:
        return Person(seat, self.name, self.avatar, chosen_colour=self.colour)


class GroupDevice(models.Model):
    """A browser that has the host's powers over a group, or is a member's phone, or both."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="devices")
    key = models.CharField(max_length=64, db_index=True, help_text="A hash of the device's cookie.")
    is_host = models.BooleanField(default=False)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="devices")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "key"], name="one_key_per_group")]

    def __str__(self) -> str:
        return f"Group device {self.pk}"


class Evening(models.Model):
    """The games that a group finished in one room."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="evenings")
    room = models.ForeignKey("rooms.Room", models.SET_NULL, null=True, related_name="+")
    started_at = models.FloatField()

    def __str__(self) -> str:
        return f"Evening {self.pk}"


class PastGame(models.Model):
    """A copy of a finished match, which outlives its room."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="games")
    match = models.ForeignKey("rooms.Match", models.SET_NULL, null=True, related_name="+")
    game = models.CharField(max_length=30)
    version = models.PositiveSmallIntegerField()
    snapshot = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Past game {self.pk}"


class Appearance(models.Model):
    """Who had a seat in a past game, and how they did.

    It repeats the key of its game, so that a league table is added up from this table alone.
    """

    past_game = models.ForeignKey(PastGame, models.CASCADE, related_name="appearances")
    member = models.ForeignKey(Member, models.CASCADE, related_name="appearances")
    seat = models.PositiveIntegerField()
    game = models.CharField(max_length=30)
    points = models.IntegerField()
    role = models.CharField(max_length=30)
    won = models.BooleanField()
    best = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Seat {self.seat} in past game {self.past_game_id}"
