"""A deck's link, who may do what with it, and how long it lasts."""

import csv
from io import StringIO

import pytest
from django.db import transaction
from django.test import Client

from games.decks.own import editing
from games.decks.own.rows import typed_row
from games.models import OwnDeck
from rooms.actions.groups import secret_link
from tests.games.decks.own.desk import GLOSSARY, JOKE_ROWS, make, office, opened
from tests.support.groups import Friends, days_pass
from tests.support.party import Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")
AWKWARD = ["=1+1", "+44", "-ish", "@home", "'=A1", "a;=b", 'Say "hi"', "Davis, Jr.", "1. FC Köln"]
AWKWARD += ["AC/DC", "Alien: Romulus", "Up - Down", "1984", "a|b", "Word", "Meaning", "Tie"]


@pytest.mark.parametrize(
    ("text", "kind", "game"), [(GLOSSARY, "words", "undercover"), (office(6), "identities", "fam")]
)
def test_anyone_with_the_link_can_play_it_in_a_room_of_their_own(text, kind, game):
    shared = opened(Client(), make(text, kind, "Year 8").path)
    lobby = shared.press("Play it in a new room")
    tv = Guest(lobby.path, client=shared.client)
    for number in range(6):
        Guest(lobby.path.removesuffix("/tv")).post({"name": f"Guest {number}"})
    assert "Year 8" in tv.taps("set_up").text()
    tv.taps("deal")
    tv.taps("deal")
    match = shared.deck.rooms.get().match
    assert match.game == game
    assert any(word in match.snapshot for word, _meaning in shared.rows)


def test_a_copy_is_its_takers_own_and_outlives_the_deck():
    deck = make()
    copy = opened(Client(), deck.path).press("Take a copy").edit(1, first="Ketchup")
    assert deck.rows == JOKE_ROWS
    deck.press("Delete it")
    assert copy.reloaded().shown == [("Ketchup", "Custard"), *JOKE_ROWS[1:]]
    assert opened(Client(), deck.path).status == 404


def test_a_link_is_unguessable_and_no_page_lists_it():
    deck = make()
    share_id, stranger = deck.deck.share_id, Client()
    assert len(share_id) == 22
    assert opened(stranger, f"/decks/{deck.deck.pk}").status == 404
    room = UndercoverRoom(3, client=stranger)
    for path in "/", "/decks", "/decks/new", room.tv.path:
        html = opened(stranger, path).html
        assert share_id not in html
        assert "Our jokes" not in html
    assert room.deal().state.story.pair.id is not None


@pytest.mark.parametrize(
    ("kind", "seconds"),
    [
        ("pairs", [*AWKWARD[1:], "Tea"]),
        ("words", AWKWARD[::-1]),
        ("words", [""] * len(AWKWARD)),
        ("identities", [""] * len(AWKWARD)),
    ],
)
@pytest.mark.parametrize("part", [slice(None), slice(7, 8), slice(10, 12)], ids=str)
def test_the_csv_reads_back_unchanged_and_holds_no_formula(kind, seconds, part):
    rows = {each.key: each for each in map(typed_row, [kind] * len(AWKWARD), AWKWARD, seconds)}
    deck = editing.store("someone", "Awkward", kind, list(rows.values())[part])
    file = Client().get(f"/decks/{deck.share_id}.csv").content
    for delimiter in ",;":
        lines = csv.reader(StringIO(file.decode("utf-8-sig")), delimiter=delimiter)
        assert not [cell for line in lines for cell in line if cell.startswith(tuple("=+-@"))]
    assert make(file, kind).rows == list(deck.rows.values_list("first", "second"))


@pytest.mark.parametrize(
    ("name", "file"),
    [('Our "jokes"', 'filename="parlour-our-jokes.csv"'), ("河", "parlour-%E6%B2%B3.csv")],
)
def test_the_file_is_named_after_the_deck(name, file):
    assert Client().get(make(name=name).path + ".csv")["Content-Disposition"].endswith(file)


def routes(deck):
    """Every request for a deck, the status if it is allowed, and whether it changes the deck."""
    row = {"row": deck.deck.rows.first().pk, "was_first": "Gravy", "was_second": "Custard"}
    changes = [
        {"do": "rename", "name": "Mine", "was": "Our jokes"},
        {"do": "add", "text": "Sock / Glove"},
        {"do": "save_row", "first": "Jam", "second": "Custard", **row},
        {"do": "delete_row", **row},
        {"do": "delete"},
    ]
    yield from ((deck.path + tail, None, 200, False) for tail in ("", ".csv"))
    yield from ((deck.path + tail, {}, 302, False) for tail in ("/play", "/copy"))
    yield from ((deck.path + "/change", data, 302, True) for data in changes)


def contents(deck):
    return list(OwnDeck.objects.filter(pk=deck.pk).values_list("name", "rows__first"))


def test_everyone_may_use_the_link_but_only_the_owner_and_their_co_host_may_change_it():
    room, elsewhere = UndercoverRoom(3), UndercoverRoom(3)
    deck = make(client=room.tv.client)
    stored, before = deck.deck, contents(deck.deck)
    room.tv.taps("set_up", decks=[stored.pk])
    friends, co_host = Friends.kept_in(room), Guest("/groups/unlock")
    co_host.post({"link": secret_link.replace(friends.stored, room.tv.visitor)})
    room.tv.taps("share_controls", seat=room.ben.seat)
    stored.rooms.add(elsewhere.id)
    Friends.kept_in(elsewhere)
    people = {
        "owner": room.tv.client,
        "co-host": co_host.client,
        "member": room.ana.client,
        "member with the room’s controls": room.ben.client,
        "host of another group that plays it": elsewhere.tv.client,
        "stranger": Client(),
    }
    for who, client in people.items():
        may_edit = who in ("owner", "co-host")
        assert bool(opened(client, deck.path).dom.css("[name=row]")) == may_edit, who
        assert ("Our jokes" in opened(client, "/decks").text()) == may_edit, who
        for path, data, status, changes in routes(deck):
            with transaction.atomic():
                response = client.get(path) if data is None else client.post(path, data)
                outcome = response.status_code, contents(stored) != before
                transaction.set_rollback(True)
            expected = (403, False) if changes and not may_edit else (status, changes)
            assert outcome == expected, (who, path, data)


def test_nothing_is_changed_by_a_link_or_by_another_sites_form():
    deck = make()
    elsewhere = Client(enforce_csrf_checks=True)
    elsewhere.cookies = deck.client.cookies
    for path, data, _status, _changes in routes(deck):
        if data is not None:
            assert deck.client.get(path, data).status_code == 405
            assert elsewhere.post(path, data).status_code == 403


def test_with_own_decks_off_no_route_answers_and_no_room_deals_one(settings):
    room = UndercoverRoom(3)
    deck = make(client=room.tv.client)
    room.tv.taps("set_up", decks=[deck.deck.pk])
    settings.OWN_DECKS = False
    for path, data, *_ in (
        *routes(deck),
        ("/decks", None),
        ("/decks/new", None),
        ("/decks/new", {}),
    ):
        response = deck.client.get(path) if data is None else deck.client.post(path, data)
        assert response.status_code == 404
    for page in opened(deck.client, "/"), room.tv.page:
        assert not page.dom.css("a[href^='/decks'], [name=decks]")
    assert (
        "no longer here" in room.forge(room.tv, "set_up", timely=False, decks=deck.deck.pk).notice
    )
    assert room.deal().state.story.pair.id is not None
    settings.OWN_DECKS = True
    assert deck.reloaded().shown == JOKE_ROWS


def test_a_deck_goes_after_thirteen_months_unless_it_is_played_or_edited():
    client = Client()
    unused, played, edited = (make(name=name, client=client) for name in ("A", "B", "C"))
    days_pass(390)
    UndercoverRoom(3, client=client).deal(decks=[played.deck.pk])
    edited.edit(1, first="Ketchup")
    assert unused.reloaded().status == 200
    days_pass(8)
    assert [deck.reloaded().status for deck in (unused, played, edited)] == [404, 200, 200]
    days_pass(390)
    assert not OwnDeck.objects.exists()


def test_a_groups_deck_lasts_as_long_as_the_group():
    room = UndercoverRoom(3)
    deck = make(client=room.tv.client)
    room.tv.taps("set_up", decks=[deck.deck.pk])
    friends = Friends.kept_in(room)
    days_pass(390)
    friends.play_again()
    days_pass(390)
    assert deck.reloaded().status == 200
    days_pass(8)
    assert deck.reloaded().status == 404
