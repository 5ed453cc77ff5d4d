"""Which language a room plays in, and what it is then dealt."""

import pytest
from django.test import Client

from games.fam import deck as cards
from games.fam.game import Fam
from games.fam.moves import SetUp as FamSetUp
from games.models import Category, IdentityCard, Pack, Slot, WordPair
from games.undercover.game import Undercover
from games.undercover.moves import SetUp
from rooms import models
from rooms.state import time_and_chance
from rooms.storage import load
from tests.games.decks.lists import FIVE, card, identity, pair
from tests.games.evening import Evening
from tests.support.party import Room, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


@pytest.fixture(autouse=True)
def spanish(parlour):
    card(FIVE, "es")
    return pair("Sol", "Luna", pack="Cielo", language="es").pack


def hosted_in(accepted, game="undercover"):
    return Room(game, client=Client(headers={"Accept-Language": accepted}))


def options(room, game):
    return load.options(game, models.Room.objects.get(pk=room.id).options.get(game.key))


def languages(room):
    return [options(room, game).language for game in (Undercover(), Fam())]


def words_dealt(count, **chosen):
    evening = Evening(Undercover(), 3)
    pairs = [evening.deal(SetUp(**chosen)).story.pair for _ in range(count)]
    return {word.text for each in pairs for word in (each.word, each.decoy)}


def names_dealt(**chosen):
    drawn = cards.draw(Room("fam").id, FamSetUp(**chosen), 6, time_and_chance.rng)
    return {row.identity for each in drawn for row in each.rows}


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es-MX,es;q=0.9,en-US;q=0.8", "es"),
        ("en-GB,en;q=0.9", "en-gb"),
        ("en-US,en;q=0.9", "en-us"),
        ("en-AU", "en"),
        ("ja", "en"),
        ("sv", "en"),
    ],
)
def test_a_room_starts_in_its_hosts_language_or_else_in_english(accepted, language):
    assert languages(hosted_in(accepted)) == [language, language]


@pytest.mark.parametrize("game", ["undercover", "fam"])
def test_a_language_chosen_in_one_game_carries_to_the_other(game):
    room = Room(game)
    assert room.tv.page.form("set_up").choices["language"] == ["en", "en-gb", "en-us", "es"]
    room.tv.taps("set_up", language="es")
    assert languages(room) == ["es", "es"]


def test_an_unknown_language_is_refused():
    room = hosted_in("en-GB")
    assert room.tv.tries("set_up", language="xx").notice == "That isn’t one of the choices."
    assert languages(room) == ["en-gb", "en-gb"]


def test_ticked_packs_outlast_a_change_of_country_but_not_of_language(spanish):
    room, pack = UndercoverRoom(0), Pack.objects.get(language="en").pk
    room.tv.taps("set_up", packs=[pack])
    room.tv.taps("set_up", language="en-us")
    assert room.stored.options.packs == (pack,)
    page = room.tv.taps("set_up", language="es")
    assert room.stored.options.packs == ()
    assert page.form("set_up").choices["packs"] == [str(spanish.pk)]


def test_a_challenge_is_dropped_with_its_language():
    room = Room("fam")
    room.tv.taps("set_up", challenge=Category.objects.get(language="en", slot=Slot.ACTOR).pk)
    room.tv.taps("set_up", language="es")
    assert room.stored.options.challenge is None


def test_a_room_is_dealt_only_its_own_language():
    assert words_dealt(2, language="es") == {"Sol", "Luna"}
    assert "Sol" not in words_dealt(7, language="en")
    assert names_dealt(language="es") == set(FIVE)
    assert names_dealt(language="en").isdisjoint(FIVE)


@pytest.mark.parametrize(
    ("language", "known"), [("en", set()), ("en-gb", {"Crumpet"}), ("en-us", {"Twinkie"})]
)
def test_what_one_country_knows_is_dealt_only_there(language, known):
    Pack.objects.filter(language="en").delete()
    IdentityCard.objects.all().delete()
    Category.objects.all().delete()
    for word, country in [("Toast", ""), ("Crumpet", "gb"), ("Twinkie", "us")]:
        pair(word, "Cake", known_in=country)
        card([word, *(f"{word} {n}" for n in range(4))], known_in=country)
        names = [identity(f"{word}{n}x", Slot.ACTOR, known_in=country) for n in range(4)]
    marked = {"Crumpet", "Twinkie"}
    assert words_dealt(3, language=language) == {"Toast", "Cake", *known}
    assert names_dealt(language=language) & marked == known
    names[0].category.identities.filter(name__contains=" ").update(retired=True)
    for number in range(20):
        identity(f"Extra {number}", Slot.ACTOR)
    challenge = names_dealt(language=language, challenge=names[0].category_id)
    assert {name[:-2] for name in challenge} & marked == known


def test_a_countrys_mark_hides_nothing_outside_english():
    WordPair.objects.update(known_in="gb")
    assert words_dealt(1, language="es") == {"Sol", "Luna"}


@pytest.mark.parametrize("mark", ["for_children", "opt_in"])
def test_childrens_and_cheeky_packs_are_dealt_only_if_ticked(mark):
    apart = pair("Bottom", "Belly", pack="Apart").pack
    Pack.objects.filter(pk=apart.pk).update(**{mark: True})
    assert "Bottom" not in words_dealt(7)
    room = UndercoverRoom()
    assert str(apart.pk) in room.tv.page.form("set_up").choices["packs"]
    assert room.deal(packs=[apart.pk]).state.story.pair.word.text in ("Bottom", "Belly")
