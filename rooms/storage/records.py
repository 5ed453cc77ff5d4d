"""Adds up a group's past games: its league table, each person's record, and its evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet, Sum

from rooms import models
from rooms.contract.table import Person
from rooms.state.standings import Standing, standings

# Two people who are merged may have sat in the same game.
_TOTALS = {
    "games": Count("past_game", distinct=True),
    "wins": Count("past_game", distinct=True, filter=Q(won=True)),
}


class LeagueRow(NamedTuple):
    place: int
    member: int
    person: Person
    games: int
    wins: int
    points: int


class RoleRecord(NamedTuple):
    game: str
    role: str
    games: int
    wins: int
    best: int


class PastEvening(NamedTuple):
    id: int
    date: datetime
    games: int
    winners: tuple[Person, ...]


def people(group: models.Group) -> dict[int, Person]:
    return {member.pk: member.as_person() for member in group.members.all()}


def league(group: models.Group, people: Mapping[int, Person]) -> list[LeagueRow]:
    """Ranks everyone by points and then by wins. Those who have not played come last."""
    rows = models.Appearance.objects.filter(member__in=group.members.all()).values_list("member")
    added = {id: rest for id, *rest in rows.annotate(**_TOTALS, total=Sum("points"))}
    totals = {id: added.get(id, (0, 0, 0)) for id in people}
    merit = {id: (points, wins, bool(games)) for id, (games, wins, points) in totals.items()}
    best_first = sorted(merit.values(), reverse=True)
    table = (
        LeagueRow(1 + best_first.index(merit[id]), id, people[id], *totals[id]) for id in people
    )
    return sorted(table, key=lambda row: (row.place, row.person.name.casefold()))


def by_role(member: models.Member) -> list[RoleRecord]:
    rows = member.appearances.values_list("game", "role").annotate(**_TOTALS, most=Max("best"))
    return [RoleRecord(*row) for row in rows]


def evenings(
    group: models.Group, people: Mapping[int, Person], start: int, stop: int
) -> list[PastEvening]:
    """Returns a slice of a group's evenings, latest first."""
    latest = group.evenings.order_by("-started_at", "-pk")
    tables = scores(latest[start:stop])
    counted = latest.annotate(count=Count("games")).values_list("pk", "started_at", "count")
    return [
        PastEvening(id, date_of(at), games, _winners(tables.get(id, ()), people))
        for id, at, games in counted[start:stop]
    ]


def scores(evenings: QuerySet[models.Evening]) -> dict[int, list[Standing]]:
    """Returns each evening's standings, with a member's id in place of each seat."""
    rows = models.Appearance.objects.filter(past_game__evening__in=evenings).order_by("past_game")
    games: dict[int, dict[int, Counter[int]]] = defaultdict(lambda: defaultdict(Counter))
    for evening, game, member, points in rows.values_list(
        "past_game__evening", "past_game", "member", "points"
    ):
        games[evening][game][member] += points
    return {evening: standings(list(each.values())) for evening, each in games.items()}


def date_of(instant: float) -> datetime:
    return datetime.fromtimestamp(instant, UTC)


def _winners(table: Iterable[Standing], people: Mapping[int, Person]) -> tuple[Person, ...]:
    first = (each.seat for each in table if each.place == 1 and each.points)
    return tuple(people[member] for member in first if member in people)
