from random import Random

import pytest
from django.db import connection
from django.test import Client

from games.models import OwnDeck
from games.undercover import deck
from games.undercover.moves import SetUp
from tests.support.party import UndercoverRoom

FRUIT = {"name": "Fruta", "kind": "pairs", "text": "Manzana / Pera"}


@pytest.mark.parametrize(("posted", "language"), [({}, "de"), ({"language": "es"}, "es")])
def test_a_deck_is_in_its_makers_language_unless_they_choose_another(db, client, posted, language):
    client.post("/decks/new", FRUIT | posted, headers={"Accept-Language": "de"})
    assert OwnDeck.objects.get().language == language


def test_an_unknown_language_is_refused_and_the_list_is_kept(db, client):
    page = client.post("/decks/new", FRUIT | {"language": "tlh"}).text
    assert "Choose the language that the list is in." in page
    assert "Manzana / Pera" in page
    assert not OwnDeck.objects.exists()


def test_a_copy_keeps_the_language_and_deals_in_it_in_an_english_room(db, client):
    link = Client().post("/decks/new", FRUIT | {"language": "es"}).url
    client.post(f"{link}/copy")
    room, copy = UndercoverRoom(client=client), OwnDeck.objects.latest("pk")
    assert deck.draw(room.id, SetUp(decks=(copy.pk,)), Random(1)).language == "es"


def test_a_null_byte_for_a_language_reaches_no_query_since_postgresql_would_fail(db, client):
    def strictly(execute, sql, params, many, context):
        assert "\0" not in (params or ())
        return execute(sql, params, many, context)

    with connection.execute_wrapper(strictly):
        page = client.post("/decks/new", FRUIT | {"language": "\0"}).text
    assert "Choose the language that the list is in." in page
