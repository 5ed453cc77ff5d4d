"""Keeps a group's decks and what it has seen, and carries both in the group's file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from pydantic import BaseModel, Field

from games import languages, seen
from games.decks.groups import find_group
from games.decks.limits import MOST_OWN_DECKS, MOST_OWN_ROWS
from games.decks.own import access, editing
from games.decks.own.rows import typed_row
from games.fam import moves as fam
from games.models import Category, DeckInGroup, Kind, OwnDeck, Pack, SeenByGroup
from games.undercover import moves as undercover
from rooms.contract.groups import DeckStore, OptionsByGame
from rooms.contract.moves import Move, Refused
from rooms.contract.parts import Link
from rooms.contract.words import _

_MOST_SEEN = 100_000
_DELETED_AT_ONCE = 5


class SavedDeck(BaseModel):
    id: int
    name: str
    kind: Kind
    language: str = languages.ENGLISH
    rows: Annotated[list[tuple[str, str]], Field(max_length=MOST_OWN_ROWS)]


class SavedDecks(BaseModel):
    """`packs` and `categories` name the ids in the set-up, which differ from server to server."""

    decks: Annotated[list[SavedDeck], Field(max_length=MOST_OWN_DECKS)]
    seen: Annotated[
        list[Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]],
        Field(max_length=_MOST_SEEN),
    ]
    packs: dict[int, str]
    categories: dict[int, str]


class GroupDecks(DeckStore):
    def keep(self, room: int, group: int) -> None:
        for deck in OwnDeck.objects.filter(rooms=room):
            access.give_to_group(deck, group)
        seen.give_to_group(room, group)

    def links(self, group: int) -> tuple[Link, ...]:
        return tuple(
            Link(_("%(deck)s", deck=deck.name), reverse("deck", args=[deck.share_id]))
            for deck in (_decks_of(group) if settings.OWN_DECKS else ())
        )

    def export(self, group: int, options: OptionsByGame) -> Any:
        under_way = {"match__isnull": False, "match__points__isnull": True}
        keys = SeenByGroup.objects.filter(group=group).exclude(**under_way)
        packs = [id for each in options.values() for id in getattr(each, "packs", ())]
        categories = [getattr(each, "challenge", None) or 0 for each in options.values()]
        return SavedDecks(
            decks=[
                SavedDeck(
                    id=deck.pk,
                    name=deck.name,
                    kind=Kind(deck.kind),
                    language=deck.language,
                    rows=list(deck.rows.values_list("first", "second")),
                )
                for deck in _decks_of(group)
            ],
            seen=list(keys.order_by("-pk").values_list("key", flat=True)[:_MOST_SEEN])[::-1],
            packs=dict(Pack.objects.filter(pk__in=packs).values_list("pk", "name")),
            categories=dict(Category.objects.filter(pk__in=categories).values_list("pk", "name")),
        ).model_dump(mode="json")

    def load(self, group: int, owner: str, exported: Any, options: OptionsByGame) -> OptionsByGame:
        saved = SavedDecks.model_validate(exported)
        if saved.decks and not settings.OWN_DECKS:
            raise Refused(_("This group has decks of its own, which this Parlour doesn’t allow."))
        decks = {deck.id: _load_deck(deck, group, owner) for deck in saved.decks}
        SeenByGroup.objects.bulk_create(SeenByGroup(group_id=group, key=key) for key in saved.seen)
        return {key: _with_ids_here(each, saved, decks) for key, each in options.items()}

    def delete_unused(self, since: float) -> int:
        unused = list(OwnDeck.objects.filter(used_at__lte=since, in_groups=None)[:_DELETED_AT_ONCE])
        for deck in unused:
            editing.delete(deck)
        return len(unused)


def _decks_of(group: int) -> QuerySet[OwnDeck]:
    return OwnDeck.objects.filter(in_groups__group=group).order_by("name", "pk")


def _load_deck(saved: SavedDeck, group: int, owner: str) -> int:
    try:
        name = editing.checked_name(saved.name)
        rows = {row.key: row for row in (typed_row(saved.kind, *cells) for cells in saved.rows)}
    except Refused as refusal:
        cause = _("A deck in this file is damaged: %(cause)s", cause=refusal.reason)
        raise Refused(cause) from None
    deck = editing.store(owner, name, saved.kind, list(rows.values()), saved.language)
    DeckInGroup.objects.create(deck=deck, group_id=group, editable=True)
    return deck.pk


def _with_ids_here(options: Move, saved: SavedDecks, decks: Mapping[int, int]) -> Move:
    """Returns options with this server's ids, and without any pack or category that it lacks."""
    if not isinstance(options, undercover.SetUp | fam.SetUp):
        return options
    own = tuple(decks[id] for id in options.decks if id in decks)
    language = languages.of_decks(options.language)
    if isinstance(options, fam.SetUp):
        categories = Category.objects.filter(language=language)
        found = find_group(categories, saved.categories.get(options.challenge or 0, ""))
        return replace(options, decks=own, challenge=found.pk if found else None)
    here = list(Pack.objects.filter(language=language))
    packs = (find_group(here, saved.packs.get(id, "")) for id in options.packs)
    return replace(options, decks=own, packs=tuple(pack.pk for pack in packs if pack))
