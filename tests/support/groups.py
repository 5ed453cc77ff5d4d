"""Keeps a room's people as a group, and brings them back on later evenings."""

import gzip
import json

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from rooms import models
from rooms.state import time_and_chance
from rooms.storage import expiry
from tests.support.pages import Page
from tests.support.party import FamRoom, Guest, UndercoverRoom

DAY = 24 * 3600


class Friends:
    """A group, with its host's browser and its people's phones."""

    def __init__(self, slug, client, guests=()):
        self.path, self.client = f"/groups/{slug}", client
        self.id = models.Group.objects.get(slug=slug).pk
        self.phones = {guest.name: guest.client for guest in guests}

    @classmethod
    def kept_in(cls, room, name="Friday lot", **values):
        room.tv.taps("keep_group", name=name, **values)
        return cls(room.stored.group.slug, room.tv.client, room.guests)

    @classmethod
    def loaded_from(cls, data):
        """Loads a group's file in a new browser. It must be accepted."""
        visitor = Guest("/groups/load")
        response = upload(visitor, data)
        assert response.status_code == 302, Page(response.content.decode()).notice
        return cls(response.url.split("/")[-1], visitor.client)

    def at(self, tail="", on=None):
        """One of the group's pages, in the host's browser or on someone's phone."""
        return Guest(f"{self.path}{tail}", client=self.phones[on] if on else self.client)

    @property
    def stored(self):
        return models.Group.objects.get(pk=self.id)

    @property
    def names(self):
        return [member.name for member in self.stored.members.all()]

    @property
    def league(self):
        """Each name's games, wins and points, best first."""
        rows = self.at().page.dom.css(".league tbody tr")
        return {
            self._name_in(row): tuple(int(cell.text()) for cell in row.css("td")[1:])
            for row in rows
        }

    @property
    def evenings(self):
        """The page of each past evening, latest first."""
        links = self.at().page.dom.css(".entries a")
        return [Guest(link.attributes["href"], client=self.client) for link in links]

    def member(self, name):
        return self.stored.members.get(name=name).pk

    def record(self, name):
        page = self.at(f"/people/{self.member(name)}").page
        return dict(zip(page.texts(".record dt"), page.texts(".record dd"), strict=True))

    def change(self, person, do, **values):
        return self.at(f"/people/{self.member(person)}/change").post({"do": do, **values})

    def play_again(self, *names):
        """Opens the group's next room, and seats these people from their own phones."""
        code = self.client.post(f"{self.path}/play").url.split("/")[1]
        stored = models.Room.objects.get(code=code)
        room = object.__new__(FamRoom if stored.game == "fam" else UndercoverRoom)
        room.code, room.id, room.guests = code, stored.pk, []
        room.tv = Guest(f"/{code}/tv", client=self.client)
        room.host_phone = Guest(f"/{code}", client=self.client)
        for name in names:
            room.guests.append(self.phone(name, room))
            room.guests[-1].taps("take_my_place")
        return room

    def next_week(self, *names):
        """Plays again with these people, or with everyone, once the last room has been deleted."""
        days_pass(7)
        return self.play_again(*(names or self.phones))

    def phone(self, name, room):
        return Guest(f"/{room.code}", name, self.phones[name])

    def download(self):
        return self.client.get(f"{self.path}/download").content

    def _name_in(self, row):
        return self.stored.members.get(pk=row.css_first("a").attributes["href"].split("/")[-1]).name


def days_pass(days):
    """Time passes, and the server sweeps as it does by itself."""
    time_and_chance.now.advance(days * DAY)
    for sweep in expiry.sweep, expiry.sweep_unused:
        while sweep():
            pass


def upload(visitor, data):
    return visitor.client.post("/groups/load", {"file": SimpleUploadedFile("ours.parlour", data)})


def unpacked(data):
    return json.loads(gzip.decompress(data))


def packed(contents):
    return gzip.compress(json.dumps(contents).encode(), compresslevel=1)


def everything_stored():
    tables = (
        model for app in ("rooms", "games") for model in apps.get_app_config(app).get_models()
    )
    return {table.__name__: list(table.objects.order_by("pk").values()) for table in tables}


def posters(evening):
    links = evening.page.dom.css("a[download]")
    return [evening.client.get(link.attributes["href"]) for link in links]


def make_deck(client, name, kind, text):
    """Makes a host's deck, and returns its id."""
    response = client.post("/decks/new", {"name": name, "kind": kind, "text": text})
    return apps.get_model("games.OwnDeck").objects.get(share_id=response.url.split("/")[-1]).pk
