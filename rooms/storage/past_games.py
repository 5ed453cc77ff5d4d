"""Copies finished matches to their room's group."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Min

from rooms import models
from rooms.contract.game import AnyGame
from rooms.contract.groups import Performance
from rooms.contract.table import Seat
from rooms.shelf import GAMES
from rooms.state import time_and_chance
from rooms.state.group import MOST_GAMES
from rooms.state.room import RoomState
from rooms.storage import groups


def save_all(room: RoomState, *, are_new: bool) -> None:
    for match in models.Match.objects.filter(room=room.id, points__isnull=False).order_by("pk"):
        game, points = GAMES[match.game], {int(s): n for s, n in (match.points or {}).items()}
        save(room, game, match.pk, game.codec.load(match.snapshot), points, is_new=are_new)


def save(
    room: RoomState,
    game: AnyGame,
    match: int,
    state: Any,
    points: Mapping[Seat, int],
    *,
    is_new: bool,
) -> None:
    """Keeps a finished match, in place of any copy made before its result or its text changed.

    Unless it `is_new`, a match with no copy gets none, since the host may have deleted it.
    """
    if room.group is None or not room.group.keeps_results:
        return
    groups.lock(room.group.id)
    past = models.PastGame.objects.filter(match=match, evening__group=room.group.id).first()
    if past:
        past.appearances.all().delete()
    elif not is_new or groups.count_games(room.group.id) >= MOST_GAMES:
        return
    else:
        past = models.PastGame(evening=_evening(room.id, room.group.id), match_id=match)
    past.game, past.version = game.key, game.version
    past.snapshot = game.codec.dump(game.state_to_keep(state))
    past.save()
    seated = {seat: p.member_id for seat, p in room.members.latest.items() if p.member_id}
    rows = appearances(past, game.performances(state), seated, points)
    models.Appearance.objects.bulk_create(rows)


def appearances(
    past: models.PastGame,
    performances: Mapping[Seat, Performance],
    members: Mapping[Seat, int],
    points: Mapping[Seat, int],
) -> Iterator[models.Appearance]:
    """Yields a row for each seat that a member had. A recap calls the others "Someone"."""
    for seat, performance in performances.items():
        if seat in members:
            yield models.Appearance(
                past_game_id=past.pk,
                member_id=members[seat],
                seat=seat,
                game=past.game,
                points=points.get(seat, 0),
                **performance._asdict(),
            )


def _evening(room: int, group: int) -> models.Evening:
    def first_move() -> float:
        moves = models.Move.objects.filter(match__room=room)
        return moves.aggregate(at=Min("at"))["at"] or time_and_chance.now()

    return models.Evening.objects.get_or_create(
        group_id=group, room_id=room, defaults={"started_at": first_move}
    )[0]
