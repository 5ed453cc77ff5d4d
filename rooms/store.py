"""Reading a room into a `Party`."""

from dataclasses import replace
from functools import cache

from rooms import models, world
from rooms.contract.codec import Codec
from rooms.contract.game import AnyGame
from rooms.contract.moves import Move
from rooms.party import Announcement, Match, Party, Result
from rooms.presence import Presence
from rooms.roll import Device, Player, Roll
from rooms.shelf import GAMES

_PLAYER = ("seat", "device", "name", "avatar", "sitting_out")


def load(room_id: int) -> Party:
    """Outside the writer's lock, the parts are of one revision only if it is still that after."""
    room = models.Room.objects.select_related("match").get(pk=room_id)
    now, game = world.now(), GAMES[room.game]
    devices = list(room.devices.order_by("pk"))
    players = tuple(Player(*row) for row in room.players.order_by("position").values_list(*_PLAYER))
    matches = room.matches.order_by("pk").values_list("pk", "game", "points")
    party = Party(
        room.pk,
        room.code,
        room.revision,
        game,
        _options(game, room.options.get(game.key)),
        room.teaching,
        room.locked,
        room.code_hidden,
        room.practice,
        tuple(Announcement(**each) for each in room.announcements if each["until"] > now),
        Roll({row.key: _device(row, now) for row in devices}, players),
        {row.key: row.taps for row in devices},
        tuple(Result(pk, key, _by_seat(points)) for pk, key, points in matches),
        _match(game, room.match) if room.match else None,
    )
    return party if party.match else replace(party, setup=game.setup(party.options, party.table))


def revision(room: int) -> int:
    return models.Room.objects.values_list("revision", flat=True).get(pk=room)


@cache
def options_codec(game: AnyGame) -> Codec[Move]:
    return Codec(type(game.default_options))


def _options(game: AnyGame, stored: str | None) -> Move:
    return options_codec(game).load(stored) if stored else game.default_options


def _device(row: models.Device, now: float) -> Device:
    presence = Presence.since(row.seen_at, now)
    return Device(
        row.pk, row.key, row.role, row.founder, row.passed_round, row.holder, row.claim, presence
    )


def _match(game: AnyGame, row: models.Match) -> Match:
    if row.version != game.version:
        raise ValueError(f"Match {row.pk} is stored as version {row.version} of {game.key}.")
    state = game.codec.load(row.snapshot)
    return Match(row.pk, state, row.step, row.waiting_named, row.paused_at, row.paused_for)


def _by_seat(points: dict[str, int] | None) -> dict[int, int] | None:
    return None if points is None else {int(seat): won for seat, won in points.items()}
