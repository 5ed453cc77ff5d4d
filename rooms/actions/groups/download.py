"""Writes a group as one file."""

from collections import defaultdict

from rooms import models, shelf
from rooms.actions.groups import file_format
from rooms.actions.groups.file_format import SavedEvening, SavedGame, SavedGroup, SavedPerson
from rooms.contract.table import Seat
from rooms.shelf import GAMES
from rooms.state.switches import Switches
from rooms.storage import load


def download(group: models.Group) -> bytes:
    members = list(group.members.all())
    options = {key: load.options(game, group.options.get(key)) for key, game in GAMES.items()}
    fields = list(SavedPerson.model_fields)
    saved = SavedGroup(
        format=file_format.FORMAT,
        version=file_format.VERSION,
        name=group.name,
        keeps_results=group.keeps_results,
        game=group.game,
        options=group.options,
        switches=Switches(**group.switches),
        people=[SavedPerson(**{name: getattr(m, name) for name in fields}) for m in members],
        evenings=_evenings(group, {member.pk: place for place, member in enumerate(members)}),
        decks=shelf.decks.export(group.pk, options),
    )
    return file_format.pack(saved)


def _evenings(group: models.Group, places: dict[int, int]) -> list[SavedEvening]:
    # The games are read first, so that one which ends meanwhile is left out whole.
    past = models.PastGame.objects.filter(evening__group=group)
    games = list(past.values_list("evening", "pk", "game", "version", "snapshot"))
    seats: dict[int, dict[Seat, tuple[int, int]]] = defaultdict(dict)
    appearances = models.Appearance.objects.filter(member__in=places).order_by("pk")
    for id, seat, member, points in appearances.values_list(
        "past_game", "seat", "member", "points"
    ):
        seats[id][seat] = places[member], points
    saved: dict[int, list[SavedGame]] = defaultdict(list)
    for evening, id, game, version, snapshot in games:
        saved[evening].append(
            SavedGame(game=game, version=version, snapshot=snapshot, seats=seats[id])
        )
    started = group.evenings.order_by("pk").values_list("pk", "started_at")
    return [SavedEvening(started_at=at, games=saved[id]) for id, at in started if id in saved]
