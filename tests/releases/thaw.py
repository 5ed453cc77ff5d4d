"""Plays every stored room to its end. Runs inside `parlour shell`, on an upgraded data folder."""

import json
from pathlib import Path
from random import Random

from django.conf import settings

from rooms import models
from rooms.access import cookies
from rooms.state import time_and_chance
from tests.proofs.wander import wander
from tests.support.clock import StillClock
from tests.support.groups import Friends
from tests.support.party import Guest, Room


class StoredRoom(Room):
    def __init__(self, code, pages):
        self.code, self.id = code, models.Room.objects.get(code=code).pk
        self.tv, *self.guests = (Guest(path) for path, _cookie, _secret in pages)
        for guest, (_path, cookie, secret) in zip((self.tv, *self.guests), pages, strict=True):
            guest.client.cookies[cookies.DEVICE] = cookie
            page = guest.page
            if page.headline == "How old are you?" and not secret:  # Stored without its card.
                secret = self.state.cast.identities[self.stored.viewer(guest.visitor).me]
            assert page.secret == secret


def play_on(manifest):
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "servestatic" not in each]
    settings.LIMITS = {"group_files": 1000}
    for stored in json.loads(Path(manifest).read_text("utf-8")):
        time_and_chance.now, time_and_chance.rng = StillClock(stored["at"]), Random(0)
        room = StoredRoom(stored["code"], stored["pages"])
        for _party in wander(room, Random(0)):
            pass
        assert room.tv.page.is_over
        assert Guest(f"/{room.code}/evening").page.texts(".recaps h2")
        room.forge(room.tv, "keep_group", timely=False, name="Old friends")
        friends = Friends(room.stored.group.slug, room.tv.client)
        copy = Friends.loaded_from(friends.download())
        assert copy.league == friends.league != {}
        assert copy.evenings[0].page.texts(".recaps h2")
        print("played on from", stored["in"])
