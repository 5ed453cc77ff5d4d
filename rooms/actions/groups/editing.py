"""The changes that a host makes on a group's pages: to its name, its people and its evenings."""

from rooms import models
from rooms.contract.moves import Refused
from rooms.contract.typed import tidy
from rooms.contract.words import _
from rooms.state import names
from rooms.state.group import LONGEST_NAME
from rooms.storage import groups


def rename(group: models.Group, typed: str) -> None:
    with groups.changing(group):
        models.Group.objects.filter(pk=group.pk).update(name=tidy(typed, most=LONGEST_NAME))


def keep_results(group: models.Group, *, keep: bool) -> None:
    """Starts keeping results, or stops and deletes all that were kept."""
    while not keep and groups.delete_some_games(group):
        pass
    with groups.changing(group):
        models.Group.objects.filter(pk=group.pk).update(keeps_results=keep)
        if not keep:
            group.evenings.all().delete()


def delete_evening(group: models.Group, evening: models.Evening) -> None:
    with groups.changing(group):
        evening.delete()


def rename_member(group: models.Group, member: models.Member, typed: str) -> None:
    """Renames a person. In a room where they are already seated, their name stays as it is."""
    name = names.clean(typed)
    with groups.changing(group):
        for other in group.members.exclude(pk=member.pk):
            if names.look_alike(name, other.name):
                raise Refused(
                    _(
                        "%(name)s is already in this group. If they are one person, merge them.",
                        name=other.name,
                    )
                )
        group.members.filter(pk=member.pk).update(name=name)


def merge(group: models.Group, member: models.Member, into: int | None) -> models.Member:
    """Gives one person's games and phones to another, and returns the one who is left."""
    with groups.changing(group):
        kept = group.members.exclude(pk=member.pk).filter(pk=into or 0).first()
        if kept is None:
            raise Refused(_("Choose a player first."))
        for rows in member.appearances, member.devices, member.seats:
            rows.update(member=kept)
        if kept.first_room_id != member.first_room_id:  # One of them has been here before.
            group.members.filter(pk=kept.pk).update(first_room=None)
        member.delete()
    return kept


def remove(group: models.Group, member: models.Member) -> None:
    """Deletes a person, their record and their phones' way in. Recaps then say "Someone"."""
    with groups.changing(group):
        member.devices.filter(is_host=False).delete()
        member.delete()


def forget_phone(group: models.Group, key: str) -> None:
    """Takes a member's phone out of the group. Their place and their record stay."""
    with groups.changing(group):
        group.devices.filter(key=key, is_host=False).delete()
