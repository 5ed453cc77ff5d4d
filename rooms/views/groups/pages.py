"""The pages that all of a group's people can see: its league, its people and its evenings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rooms import models, shelf
from rooms.access.groups import Access
from rooms.access.identity import visitor_of
from rooms.access.lookup import way_back
from rooms.actions.groups import editing
from rooms.contract.moves import Refused
from rooms.contract.parts import Link, Parts
from rooms.contract.table import ANIMALS, People, Person, Seat
from rooms.contract.words import _
from rooms.rendering import html
from rooms.screens import scores
from rooms.screens.parts import Score, Scoreboard
from rooms.shelf import GAMES
from rooms.state.group import at_limits
from rooms.storage import groups, records
from rooms.views.groups.in_group import for_members

EVENINGS_A_PAGE = 12
RECAPS_A_PAGE = 30


@require_safe
@for_members
def group_page(request: HttpRequest, access: Access) -> HttpResponse:
    group, digits = access.group, request.GET.get("page", "")[:4]
    page = max(int(digits), 1) if digits.isdecimal() else 1
    people, games = records.people(group), groups.count_games(group.pk)
    # One more is read than is shown, to learn whether there are older ones.
    start = (page - 1) * EVENINGS_A_PAGE
    evenings = records.evenings(group, people, start, start + EVENINGS_A_PAGE + 1)
    context = {
        **access._asdict(),
        "league": records.league(group, people),
        "games": games,
        "evenings": evenings[:EVENINGS_A_PAGE],
        "page": page,
        "has_older": len(evenings) > EVENINGS_A_PAGE,
        "limits": list(at_limits(len(people), games)),
        "decks": shelf.decks.links(group.pk) if access.is_host else (),
        "back": way_back(visitor_of(request), group=group.pk),
    }
    return render(request, "groups/group.html", context)


@require_safe
@for_members
def person_page(request: HttpRequest, access: Access, id: int) -> HttpResponse:
    return render_person(request, access, get_object_or_404(access.group.members, pk=id))


def render_person(
    request: HttpRequest, access: Access, member: models.Member, refusal: Refused | None = None
) -> HttpResponse:
    people, by_game = records.people(access.group), defaultdict(list)
    if member.pk not in people:  # Another tab has just removed or merged them.
        raise Http404
    for record in records.by_role(member):
        by_game[record.game].append(record)
    context = {
        **access._asdict(),
        "row": next(row for row in records.league(access.group, people) if row.member == member.pk),
        "others": {id: person for id, person in people.items() if id != member.pk},
        "records": [(game, by_game[key]) for key, game in GAMES.items() if key in by_game],
        "refusal": refusal,
        "typed": request.POST.get("name", member.name),
    }
    return render(request, "groups/person.html", context)


@require_safe
@for_members
def evening_page(request: HttpRequest, access: Access, id: int) -> HttpResponse:
    evening = get_object_or_404(access.group.evenings, pk=id)
    people = records.people(access.group)
    shown = evening.games.filter(game__in=GAMES)  # A game may have been uninstalled since.
    page = Paginator(shown, RECAPS_A_PAGE).get_page(request.GET.get("page"))
    casts = _casts(page, people)
    table = records.scores(access.group.evenings.filter(pk=id)).get(id, [])
    ranked = tuple(Score(each.place, people[each.seat], each.points, 0) for each in table)
    context = {
        **access._asdict(),
        "evening": evening,
        "date": records.date_of(evening.started_at),
        "scoreboard": Scoreboard(ranked, scores.scoring()),
        "page": page,
        "recaps": [
            (number, GAMES[past.game].box, _recap(access.group, past, casts[past.pk]))
            for number, past in enumerate(page, page.start_index())
        ],
    }
    return render(request, "groups/evening.html", context)


@require_safe
@for_members
def poster(request: HttpRequest, access: Access, id: int) -> HttpResponse:
    past = get_object_or_404(models.PastGame, evening__group=access.group, game__in=GAMES, pk=id)
    game, cast = GAMES[past.game], _casts([past], records.people(access.group))[past.pk]
    if (picture := game.poster(game.codec.load(past.snapshot), cast)) is None:
        raise Http404
    saved_as = {"Content-Disposition": f'attachment; filename="{picture.file_name}"'}
    return HttpResponse(picture.draw(), "image/svg+xml", headers=saved_as)


@require_POST
@for_members
def forget_this_phone(request: HttpRequest, access: Access) -> HttpResponse:
    editing.forget_phone(access.group, visitor_of(request).key)
    return redirect("home")


def _casts(games: Iterable[models.PastGame], people: Mapping[int, Person]) -> dict[int, People]:
    """Returns each game's people. A seat whose player isn't in the group is "Someone"."""
    casts = {past.pk: {seat: _someone(seat) for seat in _seats_in(past)} for past in games}
    rows = models.Appearance.objects.filter(past_game__in=casts, member__in=people)
    for game, seat, member in rows.values_list("past_game", "seat", "member"):
        casts[game][seat] = people[member]._replace(seat=seat)
    return dict(casts)


def _seats_in(past: models.PastGame) -> Iterable[Seat]:
    game = GAMES[past.game]
    return game.performances(game.codec.load(past.snapshot))


def _someone(seat: Seat) -> Person:
    return Person(seat, html.plain(_("Someone")), seat % len(ANIMALS))


def _recap(group: models.Group, past: models.PastGame, cast: People) -> Parts:
    game = GAMES[past.game]
    recap = game.past_recap(past.snapshot, cast)
    if game.poster(game.codec.load(past.snapshot), cast):
        address = reverse("group_poster", args=[group.slug, past.pk])
        recap += (Link(_("Save the poster"), address, download=True),)
    return recap
