import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission

from games.models import Category, Identity, IdentityCard, OwnDeck, Pack, WordPair
from tests.games.decks.lists import FIVE, card, pair

CURATED = {Pack, WordPair, Category, Identity, IdentityCard}
LISTS = ["pack", "wordpair", "category", "identity", "identitycard"]
TOOLS = [
    f"{name}/{tool}/"
    for name in ["wordpair", "identity", "identitycard"]
    for tool in ["import", "export"]
]


def test_nothing_of_a_match_has_an_admin_page():
    with_a_page = {model for model in admin.site._registry if model._meta.app_label == "games"}
    assert with_a_page == {*CURATED, OwnDeck}


def test_a_curator_sees_the_decks_and_nothing_else(curator, client):
    apps = client.get("/admin/").context["app_list"]
    assert {entry["model"] for app in apps for entry in app["models"]} == CURATED
    assert client.get("/admin/auth/user/").status_code == 403


@pytest.mark.parametrize("path", [*TOOLS, "identitycard/make/"])
def test_the_tools_are_closed_to_other_staff_and_to_strangers(curator, client, path):
    curator.groups.clear()
    assert client.get(f"/admin/games/{path}").status_code == 403
    client.logout()
    assert client.get(f"/admin/games/{path}").url.startswith("/admin/login/")


def test_an_import_creates_no_pack_for_somebody_who_may_not(curator, visit):
    curator.groups.clear()
    curator.user_permissions.add(Permission.objects.get(codename="add_wordpair"))
    page = visit("wordpair/import/").submit(into="New", text="Harp,Lyre").forge(confirm="")
    assert "You may not add packs." in page.text
    assert not Pack.objects.exists()


@pytest.mark.parametrize("name", LISTS)
def test_typed_markup_stays_text_and_no_page_has_inline_code(visit, name):
    pair("<img src=x>", "Lyre", pack="<img src=y>")
    card(["<img src=z>", *FIVE[1:]])
    [model] = [model for model in CURATED if model._meta.model_name == name]
    for path in ["", "add/", f"{model.objects.first().pk}/change/"]:
        html = visit(f"{name}/{path}").html
        assert html.css("img[src=x], img[src=y], img[src=z], style, script:not([src])") == []
