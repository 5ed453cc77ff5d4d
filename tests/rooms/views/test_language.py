import pytest
from django.conf import settings as site
from django.test import Client

from tests.support.pages import Page
from tests.support.party import UndercoverRoom


def language_of(response):
    root = Page(response.text).dom.css_first("html").attributes
    return root["lang"], root["dir"]


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [
        ("", ("en", "ltr")),
        ("en-US,en;q=0.9", ("en", "ltr")),
        ("es-MX,es;q=0.9,en;q=0.5", ("es", "ltr")),
        ("pt-PT", ("pt-br", "ltr")),
        ("zh-CN,zh;q=0.9", ("zh-hans", "ltr")),
        ("ar-EG", ("ar", "rtl")),
        ("nl,de;q=0.8,en;q=0.7", ("de", "ltr")),
        ("sv", ("en", "ltr")),
        ("<script>", ("en", "ltr")),
    ],
)
def test_a_page_is_in_the_language_that_its_browser_asks_for(db, client, accepted, expected):
    assert language_of(client.get("/", headers={"Accept-Language": accepted})) == expected


def test_a_browser_that_asks_for_none_of_ours_gets_the_sites_language(db, client, settings):
    settings.LANGUAGE_CODE = "fr"
    assert language_of(client.get("/", headers={"Accept-Language": "sv"})) == ("fr", "ltr")


def test_the_picker_names_each_language_in_itself(db, client):
    picker = Page(client.get("/", headers={"Accept-Language": "ja"}).text)
    assert picker.texts(".languages button") == [name for _code, name in site.LANGUAGES]


def test_a_switch_mid_game_keeps_the_seat_and_the_secret_and_changes_no_other_screen(parlour):
    room = UndercoverRoom().start()
    guest = room.at(next(seat for seat in room.state.story.roles if room.state.story.word_of(seat)))
    before, on_the_tv = guest.page, room.tv.page.headline
    back = before.dom.css_first(".languages [name=next]").attributes["value"]
    response = guest.client.post("/language", {"language": "ar", "next": back}, follow=True)
    assert language_of(response) == ("ar", "rtl")
    assert Page(response.text).secret == before.secret
    assert Page(response.text).headline != before.headline
    assert room.tv.page.headline == on_the_tv


def test_the_picker_leads_nowhere_but_this_site(db, client):
    assert client.post("/language", {"language": "es", "next": "//example.org/"}).url == "/"


def test_a_refusal_is_in_the_devices_language(db):
    def refusal(language):
        return Page(Client().get("/ZZZZZ", headers={"Accept-Language": language}).text).text("h1")

    assert len({refusal(code) for code, _name in site.LANGUAGES}) == len(site.LANGUAGES)


def test_the_admin_keeps_to_the_sites_language(db, client):
    assert "Log in" in client.get("/admin/login/", headers={"Accept-Language": "de"}).text
