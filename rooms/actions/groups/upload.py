"""Loads a group's file as a new group. It is checked in full, and stored whole or not at all."""

import re
from collections.abc import Mapping
from dataclasses import asdict

from django.db import transaction
from pydantic import ValidationError

from rooms import models, shelf
from rooms.access.rate_limits import Limit
from rooms.actions import parse
from rooms.actions.groups import file_format, keeping
from rooms.actions.groups.file_format import SavedGame, SavedGroup, damaged_at
from rooms.contract.groups import OptionsByGame, Performance
from rooms.contract.moves import Refused
from rooms.contract.table import Seat
from rooms.contract.typed import tidy
from rooms.contract.words import _
from rooms.shelf import GAMES
from rooms.state import names, tables
from rooms.state.group import LONGEST_NAME
from rooms.state.visitor import Visitor
from rooms.storage import load, past_games
from rooms.storage.write_lock import write_turn

Performances = Mapping[Seat, Performance]
# In JSON: an escaped backslash, or a character that would break a poster or reverse the text.
_UNFIT = re.compile(r"(\\\\)|\\u00..|\\[bf]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def upload(data: bytes, host: Visitor) -> models.Group:
    keeping.must_have_room_for_a_group(host)
    Limit.GROUP_FILES.count(host.address)
    saved = file_format.unpack(data)
    name, options, people = _name(saved), _options(saved), _people(saved)
    if saved.evenings and not saved.keeps_results:
        raise damaged_at("evenings")
    performances = [
        _check(game, len(people), f"evenings.{e}.games.{g}")
        for e, evening in enumerate(saved.evenings)
        for g, game in enumerate(evening.games)
    ]
    with write_turn(), transaction.atomic():
        group = keeping.create(
            host,
            name,
            game=saved.game,
            keeps_results=saved.keeps_results,
            switches=asdict(saved.switches),
        )
        try:
            options = shelf.decks.load(group.pk, host.key, saved.decks, options)
        except ValidationError as error:
            raise damaged_at(error) from None
        group.options = {key: load.options_codec(GAMES[key]).dump(options[key]) for key in options}
        group.save()
        for member in people:
            member.group = group
        _store_games(group, saved, models.Member.objects.bulk_create(people), performances)
    return group


def _name(saved: SavedGroup) -> str:
    try:
        return tidy(saved.name, most=LONGEST_NAME)
    except Refused:
        raise damaged_at("name") from None


def _options(saved: SavedGroup) -> OptionsByGame:
    if saved.game not in GAMES:
        raise _unknown(saved.game)
    if saved.switches.table_size not in (0, *tables.SIZES):
        raise damaged_at("switches")
    options = {}
    for key, game in GAMES.items():
        try:
            given = load.options(game, saved.options.get(key))
            parse.check_sizes(given)
            options[key] = game.options_to_keep(game.choose(given, given))
        except (ValueError, Refused):
            raise damaged_at(f"options.{key}") from None
    return options


def _people(saved: SavedGroup) -> list[models.Member]:
    taken: list[str] = []
    for place, person in enumerate(saved.people):
        try:
            name = names.clean(person.name)
        except Refused:
            raise damaged_at(f"people.{place}.name") from None
        taken.append(names.numbered_if_taken(name, taken))
    return [
        models.Member(**person.model_dump() | {"name": name})
        for person, name in zip(saved.people, taken, strict=True)
    ]


def _check(saved: SavedGame, people: int, where: str) -> Performances:
    """Cleans the game's text, and returns how each player did if it is a finished one."""
    if (game := GAMES.get(saved.game)) is None:
        raise _unknown(saved.game)
    if saved.version > game.version:
        raise file_format.from_a_newer_parlour()
    try:
        state = game.codec.load(saved.snapshot)
    except ValueError:
        raise damaged_at(where) from None
    has_strangers = any(person >= people for person, _points in saved.seats.values())
    if has_strangers or not game.holds_together(state) or game.points(state) is None:
        raise damaged_at(where)
    saved.snapshot = _UNFIT.sub(lambda found: found[1] or "\ufffd", game.codec.dump(state))
    return game.performances(state)


def _store_games(
    group: models.Group,
    saved: SavedGroup,
    members: list[models.Member],
    performances: list[Performances],
) -> None:
    evenings = models.Evening.objects.bulk_create(
        models.Evening(group=group, started_at=each.started_at) for each in saved.evenings
    )
    games = [
        (evening, game)
        for evening, each in zip(evenings, saved.evenings, strict=True)
        for game in each.games
    ]
    stored = models.PastGame.objects.bulk_create(
        models.PastGame(evening=evening, **game.model_dump(exclude={"seats"}))
        for evening, game in games
    )
    rows: list[models.Appearance] = []
    for past, (_evening, game), performed in zip(stored, games, performances, strict=True):
        seated = {seat: members[person].pk for seat, (person, _points) in game.seats.items()}
        points = {seat: points for seat, (_person, points) in game.seats.items()}
        rows += past_games.appearances(past, performed, seated, points)
    models.Appearance.objects.bulk_create(rows, batch_size=2000)


def _unknown(game: str) -> Refused:
    return Refused(_("This file needs a game that this Parlour lacks: %(game)s.", game=game[:30]))
