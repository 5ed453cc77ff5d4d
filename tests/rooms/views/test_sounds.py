from django.contrib.staticfiles import finders
from django.utils import translation

from rooms.views.sounds import sounds_of
from tests.sound.places import find_places
from tests.support.party import FamRoom, Guest


def test_a_place_has_its_own_sounds_and_the_parlours_for_the_rest(client):
    sounds = client.get("/sounds/fam.json").json()
    assert sounds["effects"]["yes"] == "/static/fam/audio/yes.mp3"
    assert sounds["effects"]["tick"] == "/static/parlour/audio/tick.mp3"
    assert sounds["loops"]["tense"]["url"] == "/static/fam/audio/tense.mp3"
    assert sounds["lines"]["paused"][1]["url"] == "/static/parlour/audio/voice/paused-2.mp3"
    assert "music" not in sounds["effects"]


def test_a_place_with_no_audio_sounds_like_the_parlour():
    assert sounds_of("attic") == sounds_of("parlour")


def test_only_a_games_place_has_an_index(client):
    assert client.get("/sounds/attic.json").status_code == 404


def test_every_file_in_an_index_exists():
    for place in find_places():
        sounds = sounds_of(place.name)
        takes = [take for line in sounds["lines"].values() for take in line]
        urls = [
            *sounds["effects"].values(),
            *(e["url"] for e in (*takes, *sounds["loops"].values())),
        ]
        assert [url for url in urls if not finders.find(url.removeprefix("/static/"))] == []


def test_only_the_room_page_and_the_one_phone_load_the_sound(parlour):
    def has_sound(guest):
        return "/js/sound/main.js" in guest.page.html

    party, practice = FamRoom(1), FamRoom(table="practice", players=0)
    framed = Guest(f"/{practice.code}?seat=1", client=practice.tv.client)
    assert all(map(has_sound, (party.tv, practice.tv, FamRoom(0, table="one_phone").host_phone)))
    assert not any(map(has_sound, (party.ana, party.host_phone, framed)))


def test_another_language_has_translated_lines_and_no_recordings(client):
    def paused(language):
        sounds = client.get("/sounds/fam.json", headers={"Accept-Language": language}).json()
        return sounds["lines"]["paused"]

    english, spanish = paused("en-US"), paused("es-MX")
    with translation.override("es"):
        assert spanish == [{"text": translation.gettext(each["text"])} for each in english]
    assert all(each["url"] for each in paused("en-GB"))
