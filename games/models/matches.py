"""The rows that the games store for a match, beside its snapshot."""

from django.db import models


class Seen(models.Model):
    """A pair or identity that a match dealt.

    It holds a key, not a foreign key, so that no admin page can show what a live game was dealt.
    """

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    key = models.TextField()

    def __str__(self) -> str:
        return f"Seen in match {self.match_id}"


class SeenByGroup(models.Model):
    """A pair or identity that a group has been dealt. It outlives its match."""

    group = models.ForeignKey("rooms.Group", models.CASCADE, related_name="+")
    match = models.ForeignKey("rooms.Match", models.SET_NULL, null=True, related_name="+")
    key = models.TextField()

    def __str__(self) -> str:
        return f"Seen by group {self.group_id}"


class Adoption(models.Model):
    """One adoption in a match's Family tree. Rows are in the order that they happened."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    seat = models.PositiveIntegerField()
    adopted_by = models.PositiveIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.adopted_by} adopted seat {self.seat}"


class Reveal(models.Model):
    """The identity of one FAM player, stored only once the game is over."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    seat = models.PositiveIntegerField()
    identity = models.TextField()
    won = models.BooleanField(help_text="This player is the Head of a winning Family.")
    stayed = models.BooleanField(default=True, help_text="This player was still in at the end.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.seat} revealed"


class RedHerring(models.Model):
    """An identity that was read in FAM though nobody chose it, stored once the game is over."""

    match = models.ForeignKey("rooms.Match", models.CASCADE, related_name="+")
    identity = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return "A red herring"
