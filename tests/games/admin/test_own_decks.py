"""Hosts' decks in the admin."""

import pytest
from django.contrib.auth.models import Permission

from games.models import Identity, OwnDeck, Pack
from tests.games.admin.pages import Page
from tests.games.decks.lists import stored_pairs
from tests.games.decks.own.desk import GLOSSARY, JOKE_ROWS, make


@pytest.fixture
def allowed(curator):
    curator.user_permissions.add(Permission.objects.get(codename="view_owndeck"))
    return curator


def test_a_curator_sees_nothing_of_a_hosts_deck_without_the_permission(curator, client):
    deck = make().deck
    assert "owndeck" not in client.get("/admin/").text
    for tail in "", f"{deck.pk}/change/", f"{deck.pk}/history/", f"{deck.pk}/delete/":
        assert client.get(f"/admin/games/owndeck/{tail}").status_code == 403
    copy = {"action": "copy", "_selected_action": deck.pk, "index": 0}
    assert client.post("/admin/games/owndeck/", copy).status_code == 403
    assert not Pack.objects.exists()


def test_with_it_they_can_read_a_deck_as_text_but_not_change_or_delete_it(allowed, visit, client):
    deck = make("<img src=x> / Tea", name="<img src=y>").deck
    listed, page = visit("owndeck/"), visit(f"owndeck/{deck.pk}/change/")
    assert (listed.column("name"), listed.column("size")) == (["<img src=y>"], ["1"])
    assert "<img src=x> / Tea" in page.text
    assert [each.html.css("img[src=x], img[src=y]") for each in (listed, page)] == [[], []]
    assert deck.owner not in page.response.text
    for tail in "change", "delete":
        posted = client.post(f"/admin/games/owndeck/{deck.pk}/{tail}/", {"post": "yes"})
        assert posted.status_code == 403


def test_they_copy_pairs_into_a_pack_and_names_into_a_category(allowed, visit):
    decks = make(), make("Pam\n=Jim", "identities", "Office"), make(GLOSSARY, "words", "Rivers")
    for _twice in range(2):
        page = visit("owndeck/").act("copy", *(each.deck for each in decks))
    assert stored_pairs() == [("Our jokes", *row) for row in JOKE_ROWS]
    names = Identity.objects.values_list("category__name", "name")
    assert set(names) == {("Office", "Pam"), ("Office", "=Jim")}
    assert "“Rivers” has single words, and a pack needs pairs." in page.text
    assert decks[0].rows == JOKE_ROWS


def test_someone_who_may_not_add_packs_cannot_copy(allowed, client):
    allowed.groups.clear()
    copy = {"action": "copy", "_selected_action": make().deck.pk, "index": 0}
    client.post("/admin/games/owndeck/", copy)
    assert not Pack.objects.exists()


def test_the_owner_deletes_any_deck_and_its_link_stops_working(fixed_time_and_chance, admin_client):
    one, several = make(), [make(), make()]
    path = "/admin/games/owndeck/"
    Page(admin_client, admin_client.get(f"{path}{one.deck.pk}/delete/")).forge()
    assert one.reloaded().status == 404
    listed = Page(admin_client, admin_client.get(path))
    listed.act("delete_selected", *(each.deck for each in several)).forge()
    assert not OwnDeck.objects.exists()
