"""Finds the decks that a device may change, and those that a room may play."""

from collections.abc import Collection

from django.conf import settings
from django.db.models import Q, QuerySet

from games.decks.limits import MOST_OWN_DECKS
from games.models import DeckInGroup, OwnDeck
from rooms.api import group_of, groups_hosted_by, hosts_of
from rooms.contract.moves import Refused
from rooms.contract.words import _


def editable_by(device: str) -> QuerySet[OwnDeck]:
    """Returns the decks that a device made, and those that its groups' other hosts made."""
    shared = DeckInGroup.objects.filter(editable=True, group__in=groups_hosted_by(device))
    return OwnDeck.objects.filter(Q(owner=device) | Q(pk__in=shared.values("deck")))


def offered_in(room: int, kinds: Collection[str]) -> QuerySet[OwnDeck]:
    """Returns the decks of a room's hosts and of its group, and those that it was given."""
    if not settings.OWN_DECKS:
        return OwnDeck.objects.none()
    given = OwnDeck.rooms.through.objects.filter(room=room).values("owndeck")
    kept = DeckInGroup.objects.filter(group__in=group_of(room)).values("deck")
    offered = Q(owner__in=hosts_of(room)) | Q(pk__in=given) | Q(pk__in=kept)
    return OwnDeck.objects.filter(offered, kind__in=kinds).order_by("name", "pk")


def chosen_in(room: int, kinds: Collection[str], ids: Collection[int]) -> list[OwnDeck]:
    """Returns the decks with these ids, without any that have been deleted."""
    return list(offered_in(room, kinds).filter(pk__in=ids)) if ids else []


def give_to_room(room: int, kinds: Collection[str], ids: Collection[int]) -> None:
    """Keeps these decks on offer in a room and its group, even if their host leaves."""
    decks = chosen_in(room, kinds, ids)
    if len(decks) < len(set(ids)):
        raise Refused(_("One of those decks is no longer here. Choose again."))
    for deck in decks:
        deck.rooms.add(room)
        for group in group_of(room):
            give_to_group(deck, group)


def give_to_group(deck: OwnDeck, group: int) -> None:
    if DeckInGroup.objects.filter(group=group).exclude(deck=deck).count() >= MOST_OWN_DECKS:
        raise Refused(_("A group can have up to %(most)s decks.", most=MOST_OWN_DECKS))
    editable = groups_hosted_by(deck.owner).filter(group=group).exists()
    DeckInGroup.objects.get_or_create(deck=deck, group_id=group, defaults={"editable": editable})
