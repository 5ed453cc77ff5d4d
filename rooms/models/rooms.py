"""The models of a room, and of the devices, players, matches and watchers in it."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.state.members import Role


class Room(models.Model):
    """A room. `revision` rises with every change, and `teaching` is true while a lesson shows."""

    code = models.CharField(_("code"), max_length=5, unique=True)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.FloatField(db_index=True)
    game = models.CharField(_("game"), max_length=30)
    options = models.JSONField(default=dict, help_text="Each game's options, by its key.")
    match = models.OneToOneField("Match", models.SET_NULL, null=True, related_name="+")
    teaching = models.BooleanField(default=False)
    locked = models.BooleanField(_("locked"), default=False)
    code_hidden = models.BooleanField(default=False)
    practice = models.BooleanField(_("practice"), default=False)
    ended = models.BooleanField(default=False, help_text="The host has ended the evening.")
    brisk = models.BooleanField(default=False, help_text="Animations run faster.")
    skips = models.PositiveIntegerField(default=0, help_text="How many moments were skipped.")
    switches = models.JSONField(default=dict, help_text="Such as the size of its tables.")
    held = models.BooleanField(default=False, help_text="The host has paused every table.")
    stand_ins = models.TextField(default="", help_text="Their state as JSON, if there are any.")
    language = models.CharField(
        max_length=10,
        default="en",
        help_text="Its host’s, for names and clues that Parlour writes.",
    )
    announcements = models.JSONField(default=list)
    group = models.ForeignKey("rooms.Group", models.SET_NULL, null=True, related_name="rooms")

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return self.code


class OldCode(models.Model):
    """A code that is no longer in use. `room` is set if the room lives on under a new code."""

    code = models.CharField(max_length=5, primary_key=True)
    room = models.ForeignKey(Room, models.SET_NULL, null=True)
    retired_at = models.FloatField(db_index=True)
    closed_by_admin = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.code


class Device(models.Model):
    """One browser in one room. It holds any number of seats, and perhaps the host's controls."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="devices")
    key = models.CharField(max_length=64, db_index=True, help_text="A hash of the device's cookie.")
    role = models.CharField(
        max_length=7, choices={role.value: role.title() for role in Role}, default=Role.GUEST.value
    )
    founder = models.BooleanField(default=False)
    passed_round = models.BooleanField(default=False)
    joined = models.BooleanField(default=False, help_text="A player took a seat from this device.")
    holder = models.PositiveIntegerField(null=True, help_text="The seat holding a shared phone.")
    claim = models.PositiveIntegerField(null=True, help_text="The seat it asks the host for.")
    table = models.PositiveSmallIntegerField(null=True, help_text="If the room has several.")
    invited = models.BooleanField(default=False, help_text="A watcher who was offered a seat.")
    claimed_member = models.ForeignKey(
        "rooms.Member", models.SET_NULL, null=True, related_name="+", help_text="Who it says it is."
    )
    taps = models.PositiveIntegerField(default=0)
    seen_at = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "key"], name="one_device_per_key")]

    def __str__(self) -> str:
        return f"Device {self.pk}"


class Player(models.Model):
    """A seat in a room. A player who has left has no device, but keeps their name."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="players")
    seat = models.PositiveIntegerField()
    device = models.ForeignKey(Device, models.CASCADE, null=True)
    name = models.TextField()
    avatar = models.PositiveSmallIntegerField()
    colour = models.PositiveSmallIntegerField(null=True, help_text="If they chose one.")
    position = models.PositiveIntegerField()
    sitting_out = models.BooleanField(default=False)
    last_device = models.ForeignKey(
        Device, models.SET_NULL, null=True, related_name="+", help_text="Once they have left."
    )
    name_hidden = models.BooleanField(default=False, help_text="Removed, name and all.")
    name_locked = models.BooleanField(default=False, help_text="The host replaced the name.")
    came_back_as = models.PositiveIntegerField(null=True, help_text="Their latest seat.")
    member = models.ForeignKey("rooms.Member", models.SET_NULL, null=True, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "seat"], name="one_player_per_seat")]

    def __str__(self) -> str:
        return f"Seat {self.seat}"


class Match(models.Model):
    """One game dealt in a room. `snapshot` is the game's state, as JSON."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches")
    game = models.CharField(max_length=30)
    version = models.PositiveSmallIntegerField()
    snapshot = models.TextField()
    step = models.PositiveIntegerField(default=0)
    waiting_named = models.BooleanField(
        default=False, help_text="The host asked who is holding it up."
    )
    redealt = models.BooleanField(default=False, help_text="It replaced a match under way.")
    paused_at = models.FloatField(null=True)
    paused_itself = models.BooleanField(default=False, help_text="Nobody seemed to be playing.")
    paused_for = models.FloatField(default=0)
    points = models.JSONField(null=True, help_text="By seat, once the game is over.")
    table = models.PositiveSmallIntegerField(
        null=True, help_text="In a room of several tables, the one that is showing this match."
    )
    picks = models.JSONField(default=list, help_text="Players' picks, and at the end watchers'.")

    def __str__(self) -> str:
        return f"Match {self.pk}"


class Move(models.Model):
    """One line in the log of a match. It leaves out a move's private fields."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves")
    at = models.FloatField()
    seat = models.PositiveIntegerField(null=True)
    verb = models.CharField(max_length=30)
    detail = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.verb


class Watcher(models.Model):
    """One browser in a room's audience. Changing one does not change the room's revision."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="watchers")
    key = models.CharField(max_length=64, help_text="A hash of the device's cookie.")
    seen_at = models.FloatField()
    asked_at = models.FloatField(null=True, help_text="When they asked for a seat.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "key"], name="one_watcher_per_key")]

    def __str__(self) -> str:
        return f"Watcher {self.pk}"


class WatcherPick(models.Model):
    """The seat that a watcher picked in one of a match's polls."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    poll = models.PositiveIntegerField()
    seat = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "key", "poll"], name="one_pick_per_poll")
        ]
        # The move that ends a game counts thousands of picks, from this index alone.
        indexes = [models.Index(fields=["match", "poll", "seat"], name="picks_to_count")]

    def __str__(self) -> str:
        return f"Pick {self.pk}"
