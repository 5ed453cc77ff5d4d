"""Changes every secret that a viewer must not know, and checks that they are sent the same."""

import logging
import re
from dataclasses import replace
from random import Random

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import transaction
from django.test import RequestFactory
from django.urls import reverse

from games.fam.screens import parts as fam_parts
from games.models import WordPair
from games.undercover.screens import cards
from rooms import models
from rooms.actions.submit import Outcome
from rooms.contract.parts import Note
from rooms.contract.words import _
from rooms.live.database import in_database
from rooms.rendering.regions import SentRegions
from rooms.screens import page
from rooms.shelf import GAMES
from rooms.views import room as room_view
from tests.proofs.disguises import disguise
from tests.proofs.wander import seat_everyone, wander
from tests.support.groups import Friends, unpacked
from tests.support.pages import without_csrf
from tests.support.party import FamRoom, Guest, UndercoverRoom
from tests.support.sockets import Socket, runs_async

FEWEST_GAMES, MOST_GAMES = {"undercover": 5, "fam": 3}, 30
PHASES = {
    "undercover": "peeking clues acting signal pointing voting tally last_guess finished",
    "fam": "choosing reading who_starts play tie_break finished",
}
SECRETS = re.compile(r"(?:Kettle|Teapot|Star\w)\d+x|Myguess|Mywritein", re.IGNORECASE)


class Leak(AssertionError):
    pass


def twin_for(visitor, stored, rng):
    viewer = stored.in_game(stored.viewer(visitor))
    state = disguise(stored.match.state, viewer, stored.match.waiting_named, rng)
    return replace(stored, match=replace(stored.match, state=state))


def store(stored):
    snapshot = stored.game.codec.dump(stored.match.state)
    models.Match.objects.filter(pk=stored.match.id).update(snapshot=snapshot)


def fetched(guest, stored):
    with transaction.atomic():
        store(stored)
        html = without_csrf(guest.page.html)
        transaction.set_rollback(True)
    return html


def rendered(request, visitor, stored):
    """Returns the whole page that the view makes of `stored`, without a trip to the database."""
    response = room_view._for_a_browser(request, Outcome(stored, changed=False), visitor)
    return without_csrf(response.content.decode())


def prove(game, seed, *, whole_pages=True, **house_rules):
    """Compares every viewer's socket messages and whole page, at every step of a random game.

    Fetching a page through the middleware and the database is slow, so one viewer a phase does it.
    """
    rng, sockets, phases, request = Random(seed), {}, set(), RequestFactory().get("/")
    room, seatless = seat_everyone(game, rng, **house_rules)
    for step, stored in enumerate(wander(room, rng, hurried=seed == 1)):
        phase = stored.match.state.phase
        viewers, faces = [*seatless, *room.guests], page.clock_faces(stored)
        fetcher = None if phase in phases else viewers[(seed + step) % len(viewers)]
        phases.add(phase)
        for guest in viewers:
            visitor = guest.visitor
            twin = twin_for(visitor, stored, rng)
            real, other = sockets.setdefault(guest, (SentRegions(""), SentRegions("")))
            sent = real.changes(page.page(stored, visitor, faces))
            if sent != other.changes(page.page(twin, visitor, page.clock_faces(twin))):
                raise Leak(f"{guest}'s socket in {phase}")
            if not whole_pages:
                continue
            if rendered(request, visitor, stored) != rendered(request, visitor, twin):
                raise Leak(f"{guest}'s page in {phase}")
            if guest is fetcher and fetched(guest, stored) != fetched(guest, twin):
                raise Leak(f"{guest}'s fetched page in {phase}")
    return phases


@pytest.mark.parametrize("game", PHASES)
def test_no_viewer_can_tell_the_real_secrets_from_others(game, parlour):
    visited = set()
    for seed in range(MOST_GAMES):
        visited |= prove(game, seed)
        if seed + 1 >= FEWEST_GAMES[game] and visited == set(PHASES[game].split()):
            break
    assert visited == set(PHASES[game].split())


def test_each_owner_does_see_their_secret(parlour):
    undercover, fam = UndercoverRoom().deal(), FamRoom().start()
    for guest in undercover.guests:
        assert guest.page.secret == (undercover.state.story.word_of(guest.seat) or "Undercover")
    for guest in fam.guests:
        assert guest.page.secret == fam.state.cast.identities[guest.seat]


def a_decoys_card_is_smaller(story, viewer, people, **size):
    return cards.card(story, viewer, people, small=story.roles.get(viewer.me) == "decoy")


def the_living_undercovers_are_counted(story, people):
    return (Note(_("%(n)s", n=sum(map(story.is_undercover, story.living)))),)


def the_host_is_shown_an_identity(cast, viewer):
    first = Note(_("%(name)s", name=next(iter(cast.identities.values()))))
    return fam_parts.reminders(cast, viewer) + ((first,) if viewer.is_host else ())


@pytest.mark.parametrize(
    ("game", "where", "leak"),
    [
        ("undercover", "games.undercover.screens.clues.card", a_decoys_card_is_smaller),
        ("undercover", "games.undercover.screens.out_so_far", the_living_undercovers_are_counted),
        ("fam", "games.fam.screens.reading.reminders", the_host_is_shown_an_identity),
    ],
)
def test_a_leak_put_in_on_purpose_is_caught(game, where, leak, parlour, monkeypatch):
    monkeypatch.setattr(where, leak)
    with pytest.raises(Leak):
        prove(game, 0)


def test_a_leak_on_one_viewers_whole_page_at_one_step_is_caught(parlour, monkeypatch):
    respond, revisions = room_view._for_a_browser, []

    def leak_to_cleo_at_the_deal(request, outcome, visitor):
        response, stored = respond(request, outcome, visitor), outcome.room
        if stored.match:
            revisions.append(stored.revision)
            if stored.revision == revisions[0] and 3 in stored.viewer(visitor).seats:
                response.write(f"<!-- {stored.match.state.story.roles} -->")
        return response

    monkeypatch.setattr(room_view, "_for_a_browser", leak_to_cleo_at_the_deal)
    with pytest.raises(Leak, match="Cleo>'s page"):
        prove("undercover", 0)


@runs_async
async def test_a_real_socket_sends_what_the_proof_compares(live_room):
    room = await live_room(lambda: UndercoverRoom().start())
    stored = await in_database(lambda: room.stored)
    async with Socket(room.ana) as ana:
        assert without_csrf(f"<main>{ana.heard[0]}</main>") == without_csrf(
            room.ana.sees(stored).html
        )


@pytest.mark.parametrize("game", GAMES)
def test_the_log_and_the_move_log_hold_no_secret_and_no_name(game, parlour, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "rooms")
    room, _seatless = seat_everyone(game, Random(1))
    Friends.kept_in(room, "Friday lot")
    for _party in wander(room, Random(1)):
        pass
    written = caplog.text + str(list(models.Move.objects.values()))
    assert f"room={room.id} finished {game}" in written
    assert not SECRETS.search(written)
    assert not any(guest.name in written for guest in room.guests)
    assert "Friday lot" not in written


@pytest.mark.parametrize("game", GAMES)
def test_a_groups_pages_and_file_stand_still_until_a_game_is_over(game, parlour):
    room, _seatless = seat_everyone(game, Random(1))
    friends, shown = Friends.kept_in(room), {}
    pages = [friends.at(), *(friends.at(f"/people/{friends.member(n)}") for n in ("Ana", "Ben"))]
    for stored in wander(room, Random(1)):
        if (phase := stored.match.state.phase) not in shown:
            file = unpacked(friends.download())
            records = [each.page.texts(".league, .entries, .figures, .record") for each in pages]
            shown[phase] = str((file["evenings"], file["decks"], records))
    assert SECRETS.search(shown.pop("finished"))
    (same_throughout,) = set(shown.values())
    assert not SECRETS.search(same_throughout)


def test_an_error_report_holds_no_secret(parlour, caplog):
    room = UndercoverRoom().deal()
    match = models.Match.objects.get()
    match.snapshot = match.snapshot.replace('"pair"', '"renamed"')
    match.save()
    room.ana.client.raise_request_exception = False
    response = room.ana.client.get(room.ana.path)
    assert response.status_code == 500
    assert "does not fit its type" in caplog.text
    assert not SECRETS.search(caplog.text + response.content.decode())


def test_the_admin_and_the_evening_page_are_the_same_whatever_was_dealt(parlour, admin_client):
    rooms = [UndercoverRoom(), FamRoom()]
    paths = [f"/{room.code}/evening" for room in rooms]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        paths.append(reverse(f"{name}_changelist"))
        for row in model.objects.all()[: 6 if model is WordPair else 1]:
            paths += [reverse(f"{name}_{view}", args=[row.pk]) for view in ("change", "delete")]

    def pages():
        pages = [without_csrf(Guest(path, client=admin_client).page.html) for path in paths]
        # The recaps follow the next deal, so they hold the number of deals, which is public.
        return [re.sub(r"\?since=[01]\b", "", page) for page in pages]

    before = pages()
    for room in rooms:
        room.start()
    assert pages() == before
    assert not {models.Match, models.Move} & set(admin.site._registry)


@pytest.mark.parametrize("ending", ["decided", "share_win", "to_lobby", "redeal"])
def test_ages_are_stored_nowhere_once_the_tie_break_is_over(ending, parlour):
    def everything_stored():
        tables = (
            *apps.get_app_config("rooms").get_models(),
            *apps.get_app_config("games").get_models(),
        )
        return str([list(table.objects.values()) for table in tables])

    age = re.compile(r'": ?117\b|\'age\'')
    room = FamRoom().start()
    room.tv.taps("start_endgame")
    room.wait(300)
    room.ana.taps("give_age", age=117)
    assert age.search(everything_stored())
    if ending == "decided":
        for guest in room.guests[1:]:
            guest.taps("give_age", age=30)
    else:
        room.tv.taps(ending)
    assert not age.search(everything_stored())
