"""Stories of a host's own decks, and of chipping in."""

from django.test import Client

from games.decks.limits import LONGEST_MEANING
from games.models import OwnDeck
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom

PAIRS = f"""Gravy / Custard
Thumb / Big toe
Internationalisation / Misunderstandings
{"W" * 40} / <b>Bold
شاي / قهوة"""
GLOSSARY = """Erosion: the wearing away of rock by water, wind or ice
Delta: flat land where a river splits before it meets the sea
Meander: a wide bend in the middle course of a river
Estuary: the tidal mouth of a large river"""


def make(client, name, kind, text):
    """Returns the new deck's id and its page."""
    response = client.post("/decks/new", {"name": name, "kind": kind, "text": text})
    return OwnDeck.objects.get(name=name).pk, Guest(response.url, client=client)


def making_a_deck(album):
    client = Client()
    decks, new = Guest("/decks", client=client), Guest("/decks/new", client=client)

    def previewed(name, text, **how):
        page = new.post({"name": "Rivers", "kind": "pairs", "text": text})
        album.show(name, new, page.html, **how)

    album.show("decks-none", decks)
    album.show("deck-new", new)
    previewed("deck-new-refused", "")
    previewed("deck-bad-rows", f"{PAIRS}\nLonely\nTea / Tea")
    previewed("deck-reading", f"{PAIRS}\nLonely", press=("Change how the list is read",))
    previewed("deck-glossary", GLOSSARY.replace(":", " /"))
    _id, deck = make(client, "In-jokes", "pairs", PAIRS)
    album.show("deck-owner", deck, press=("Delete the deck",))
    row = next(form for form in deck.page.forms if "row" in form.hidden).data(do="save_row")
    refused = Guest(f"{deck.path}/change", client=client).post(row | {"second": "Gravy"})
    album.show("deck-row-refused", deck, refused.html)
    album.show("deck-visitor", Guest(deck.path))
    album.show("deck-spoiled", Guest(deck.path), press=("Show them",))
    album.show("deck-words", make(client, "Rivers", "words", GLOSSARY)[1])
    album.show("deck-60-names", make(client, "W" * 40, "identities", "\n".join(NAMES))[1])
    album.show("decks", decks)
    album.show("deck-gone", Guest("/decks/nothing"))


def playing_own_decks(album):
    client = Client()
    jokes, _page = make(client, "In-jokes", "pairs", PAIRS)
    make(client, "W" * 40, "words", GLOSSARY)
    office, _page = make(client, "Our office", "identities", "\n".join(NAMES[20:39]))

    room = UndercoverRoom(8, client=client)
    room.tv.taps("share_controls", seat=room.ana.seat)
    room.wait(60)
    room.tv.taps("set_up", decks=[jokes], chip_in=True)
    album.show("own-undercover-set-up", room.tv, press=("Set-up",))
    album.show("own-undercover-set-up", room.ana, press=("Set-up",))
    room.ben.taps("chip_in", first="Moon", second="Cheese")
    room.ben.taps("chip_in", first="W" * 40, second="Misunderstandings")
    album.both("chip-in", room, room.ben)
    album.show("chip-in-host", room.ana)
    album.show("chip-in-take-back", room.ben, press=("Yours so far",))

    room = FamRoom(6, client=client)
    room.tv.taps("set_up", chip_in=True)
    album.both("chip-in-a-name", room, room.ben)
    room.tv.taps("set_up", decks=[office], chip_in=False)
    album.show("own-fam-set-up", room.tv, press=("Set-up",))
    album.show("small-cards-lobby", room.tv)
    album.show("small-card", room.deal().ben)

    room = FamRoom(15, client=client)
    room.tv.taps("set_up", decks=[office], chip_in=True)
    album.show("chip-in-15", room.tv)
    album.show("smallest-card", room.deal().ben)


def meanings(album):
    longest = ("the slow wearing away of rock by water, wind or ice, " * 4)[:LONGEST_MEANING]
    lists = {
        "meanings": GLOSSARY,
        "meanings-longest": f"Erosion: {longest}\nInternationalisation: {longest}",
    }
    for name, text in lists.items():
        for players in (8, 20):
            client = Client()
            deck, _page = make(client, f"{name} {players}", "words", text)
            room = UndercoverRoom(players, client=client).start(decks=[deck]).finish()
            album.both(f"undercover-{name}-{players}", room, room.ana)
    album.show("undercover-meanings-evening", Guest(f"/{room.code}/evening"))


STORIES = [making_a_deck, playing_own_decks, meanings]
