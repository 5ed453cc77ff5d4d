"""Tries every route of a group as every kind of visitor, and with every kind of bad value."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from rooms import models
from tests.proofs.test_malformed import NASTY
from tests.support.groups import Friends, everything_stored
from tests.support.pages import without_csrf
from tests.support.party import FamRoom, Guest

HOST, ITS_PEOPLE = {"host"}, {"host", "member"}
SETTINGS = "rename", "keep_results", "keep_no_results", "make_link", "host_alone", "delete"
# Each route's name, what its id names, the forms that it takes (None is a GET), and who may.
ROUTES = {
    "group": (None, [None], ITS_PEOPLE),
    "group_person": (models.Member, [None], ITS_PEOPLE),
    "group_evening": (models.Evening, [None], ITS_PEOPLE),
    "group_poster": (models.PastGame, [None], ITS_PEOPLE),
    "group_forget": (None, [""], ITS_PEOPLE),
    "group_play": (None, [""], HOST),
    "group_settings": (None, [None, *SETTINGS], HOST),
    "group_download": (None, [None], HOST),
    "group_change_person": (models.Member, ["rename", "merge", "remove"], HOST),
    "group_delete_evening": (models.Evening, [""], HOST),
}
OPEN_TO_ALL = {"group_load", "group_unlock"}


@pytest.fixture
def room(parlour, settings):
    settings.LIMITS = {"taps": 100000, "wrong_codes": 100000}
    return FamRoom().start().finish()


@pytest.fixture
def friends(room):
    return Friends.kept_in(room)


def requests(slug):
    """Yields every request there is, under this slug, for the first group's rows."""
    into = models.Member.objects.order_by("pk")[1].pk
    for name, (model, forms, may) in ROUTES.items():
        path = reverse(name, args=[slug, model.objects.earliest("pk").pk] if model else [slug])
        for do in forms:
            yield path, None if do is None else {"do": do, "name": "New", "into": into}, may


def send(client, path, form):
    """Returns the response and whether anything changed, which is then undone."""
    with transaction.atomic():
        before = form and everything_stored()
        response = client.get(path) if form is None else client.post(path, form)
        has_changed = before != (form and everything_stored())
        transaction.set_rollback(True)
    return response, has_changed


def test_every_route_of_a_group_is_listed_here():
    def names(patterns, prefix=""):
        for each in patterns:
            route = prefix + str(each.pattern)
            if hasattr(each, "url_patterns"):
                yield from names(each.url_patterns, route)
            elif route.startswith("groups") or "views.groups" in each.lookup_str:
                yield each.name

    assert sorted(names(get_resolver().url_patterns), key=str) == sorted({*ROUTES, *OPEN_TO_ALL})


def test_every_route_is_open_to_exactly_those_it_is_for(room, friends):
    room.tv.taps("share_controls", seat=2)  # The room's controls are not the group's.
    friends.change("Cleo", "remove")
    visitors = {
        "host": friends.client,
        "member": room.ben.client,
        "removed": room.cleo.client,
        "in the room": room.join("Zed").client,
        "stranger": Client(),
        "another group’s host": Friends.kept_in(FamRoom(0), "Others").client,
    }
    for path, form, may in requests(friends.stored.slug):
        for who, client in visitors.items():
            response, has_changed = send(client, path, form)
            if who in may:
                assert response.status_code in (200, 302), (who, path, form)
                assert "no-store" in response["Cache-Control"]
            else:
                expected = 403 if who == "member" else 404
                assert (response.status_code, has_changed) == (expected, False), (who, path, form)
                assert b"Friday lot" not in response.content


def test_another_groups_host_reaches_none_of_its_rows_through_their_own_group(friends):
    others = Friends.kept_in(FamRoom(2), "Others")
    for path, form, _may in requests(others.stored.slug):
        if path.count("/") > 3:
            response, has_changed = send(others.client, path, form)
            assert (response.status_code, has_changed) == (404, False), path


def test_a_stranger_cannot_tell_a_group_from_none(friends):
    paths = friends.path, "/groups/nothing"
    real, none = (without_csrf(Guest(path).page.html).replace(path, "") for path in paths)
    assert real == none


def test_no_form_works_from_another_site_or_as_a_link(friends):
    careful = Client(enforce_csrf_checks=True)
    careful.cookies = friends.client.cookies
    before = everything_stored()
    for path, form, _may in requests(friends.stored.slug):
        if form:
            assert careful.post(path, form).status_code == 403
            assert careful.get(path, form).status_code in (200, 405)
    assert everything_stored() == before


def test_no_value_in_any_field_crashes_a_groups_page(friends):
    every = [*requests(friends.stored.slug), ("/groups/unlock", {"do": ""}, HOST)]
    for path, form, _may in every:
        for value in NASTY:
            if form is None and (path == friends.path or "/evenings/" in path):
                assert friends.client.get(path, {"page": value}).status_code == 200
            elif form and (form["do"] in ("rename", "merge") or "unlock" in path):
                bad = form | dict.fromkeys(["name", "into", "link"], value)
                assert friends.client.post(path, bad).status_code in (200, 302)


def test_with_groups_turned_off_nothing_is_offered_or_kept_and_nothing_is_lost(
    room, friends, settings
):
    league, settings.GROUPS = friends.league, False
    for path, form, _may in requests(friends.stored.slug):
        assert send(friends.client, path, form)[0].status_code == 404
    for name in OPEN_TO_ALL:
        assert friends.client.post(reverse(name)).status_code == 404
    new = FamRoom(0)
    for page in Guest("/", client=friends.client), room.tv, new.tv, Guest("/privacy"):
        assert "/groups/" not in page.page.html
        assert "keep_group" not in page.page.verbs
        assert "keeps a group" not in page.page.text()
    assert new.forge(new.tv, "keep_group", timely=False, name="Sneaky").notice
    kept = {table: everything_stored()[table] for table in ("Group", "SeenByGroup")}
    room.tv.taps("deal")
    room.lock_in().read().tv.taps("start_with", head=1)
    room.finish()
    assert kept == {table: everything_stored()[table] for table in kept}
    settings.GROUPS = True
    assert friends.league == league
