"""Plays a room in this process, through the real views, with a fake clock and seeded chance."""

from copy import copy
from urllib.parse import parse_qs, urlencode

from django.test import Client

from rooms import models
from rooms.access import cookies, lan_address
from rooms.actions import submit
from rooms.rendering.regions import SentRegions
from rooms.screens import page
from rooms.state import time_and_chance
from rooms.state.visitor import Visitor
from rooms.storage import load
from tests.support.pages import Page

_NAMES = "Ana Ben Cleo Dad Eve Felix Grandma Hugo Ivy Jun Kofi Lena Mum Noor Olive Priya Ravi Sam"
NAMES = [*_NAMES.split(), "Theo", "Zoë", "Uma", "Vic", "Wren", "Yusuf", "Xena"]
_MORE = """Abe Bea Cal Dina Emil Fay Gus Hana Idris Jo Kai Luz Mo Nia Otto Pia Quinn Rosa Sol Tam
    Ugo Vera Wes Ximena Yara Zed Amir Bruno Chloe Dev Elif Femi Greta Hiro Isla Jade"""
NAMES += _MORE.split()


class Guest:
    """One page in one browser, without JavaScript."""

    def __init__(self, path, name="", client=None):
        self.path, self.name, self.client = path, name, client or Client()
        self.asleep = False

    def __repr__(self):
        return f"<{self.name or self.path}>"

    @property
    def page(self):
        return Page(self.client.get(self.path, follow=True).content.decode())

    @property
    def key(self):
        return cookies.device_key({name: m.value for name, m in self.client.cookies.items()})

    @property
    def visitor(self):
        path, _, table = self.path.partition("?table=")
        origin, on_tv = lan_address.for_phones("testserver"), path.endswith("/tv")
        return Visitor(self.key, on_tv, origin=origin, table=int(table) if table else None)

    @property
    def seat(self):
        return models.Player.objects.get(device__key=self.key, name=self.name).seat

    def post(self, data):
        return Page(self.client.post(self.path, data, follow=True).content.decode())

    def tries(self, verb, **values):
        """Uses a form that is on the screen."""
        return self.post(self.page.form(verb, **values).data(**values))

    def taps(self, verb, **values):
        """Submits a form as a socket would, which is quicker than a POST. It must be accepted."""
        room = models.Room.objects.values_list("pk", flat=True).get(code=self.path[1:6])
        stored = submit.catch_up(room).room
        data = self.sees(stored).form(verb, **values).data(**values)
        outcome = submit.tap(room, self.visitor, parse_qs(urlencode(data, doseq=True)), stored)
        assert not outcome.refusal, outcome.refusal
        return self.sees(outcome.room)

    def sees(self, stored):
        """What a socket would be sent on connecting."""
        regions = SentRegions("token").changes(
            page.page(stored, self.visitor, page.clock_faces(stored))
        )
        return Page(f"<main>{''.join(regions.values())}</main>")


class Room:
    number, guests = None, ()

    def __init__(self, game, players=0, *, names=NAMES, table=None, client=None, preset=""):
        client = client or Client()
        response = client.post("/host", {"game": game, "table": table or "", "preset": preset})
        self.code = response.url.split("/")[1]
        self.id = models.Room.objects.get(code=self.code).pk
        self.tv = Guest(f"/{self.code}/tv", client=client)
        self.host_phone = Guest(f"/{self.code}", client=client)
        self.guests = []
        for name in names[:players]:
            self.join(name)

    def __getattr__(self, name):
        for guest in self.guests:
            if guest.name.lower() == name:
                return guest
        raise AttributeError(name)

    @property
    def stored(self):
        return load.room(self.id)

    @property
    def state(self):
        return (self.stored.at(self.number) if self.number else self.stored).match.state

    def at(self, seat):
        return next(guest for guest in self.guests if guest.name == self.stored.people[seat].name)

    def stranger(self, name=""):
        return Guest(f"/{self.code}", name)

    def watcher(self, query=""):
        guest = Guest(f"/{self.code}/watch{query}", "A watcher")
        assert guest.client.get(guest.path).status_code == 200
        return guest

    @property
    def sizes(self):
        return [len(seats) for seats in self.stored.members.tables.values()]

    def table(self, number):
        """This room, for playing at one of its tables. Its `tv` is the host's view of it."""
        table = copy(self)
        table.number, table.tv = (
            number,
            Guest(f"{self.tv.path}?table={number}", client=self.tv.client),
        )
        table.guests = [self.at(seat) for seat in self.stored.members.tables[number]]
        return table

    def join(self, name):
        guest = self.stranger(name)
        assert guest.client.post(guest.path, {"name": name}).status_code == 302
        self.guests.append(guest)
        return guest

    def deal(self, host=None, **options):
        host = host or self.tv
        if options:
            host.taps("set_up", **options)
        if host.taps("deal").dom.css_first("#board > .lesson"):
            host.taps("deal")
        return self

    def forge(self, guest, verb, *, timely=True, **values):
        """Posts a well-formed tap whether or not the screen offers it."""
        step = self.stored.step(guest.visitor, timely=timely)
        return guest.post({"do": verb, "step": step, **values})

    def switch(self, **switches):
        """Sets the room's switches, even those that the host can only set between games."""
        models.Room.objects.filter(pk=self.id).update(switches=switches)
        return self

    def rig(self, state):
        """Puts the match into a state that chance would take too long to reach."""
        stored = self.stored
        models.Match.objects.filter(pk=stored.match.id).update(
            snapshot=stored.game.codec.dump(state)
        )

    def wait(self, seconds):
        """Time passes; every device that is not asleep keeps its socket."""
        time_and_chance.now.advance(seconds)
        asleep = [guest.key for guest in (self.tv, *self.guests) if guest.asleep]
        models.Device.objects.filter(room=self.id).exclude(key__in=asleep).update(
            seen_at=time_and_chance.now()
        )


class FamRoom(Room):
    def __init__(self, players=6, **kwargs):
        super().__init__("fam", players, **kwargs)

    def lock_in(self):
        for guest in self.guests:
            guest.taps("lock_in", row=0)
        self.tv.taps("everyone_here")
        return self

    def read(self):
        reader = self.at(self.state.reader) if self.state.phase == "reading" else self.tv
        while "read_next" in reader.taps("read_next").verbs:
            pass
        return self

    def start(self, **options):
        self.deal(**options).lock_in().read()
        self.tv.taps("start_with", head=self.guests[0].seat)
        return self

    def guess(self, guesser, asked, *, correct):
        if "type_guess" in guesser.taps("ask", head=asked.seat).verbs:
            guesser.taps("type_guess", guess="Elvis")
        asked.taps("answer", correct=correct)

    def adopt(self, guesser, asked):
        """Makes it the guesser's turn if need be, and skips gather time."""
        on_turn = self.at(self.state.turn.guesser)
        if on_turn is not guesser:
            self.guess(on_turn, guesser, correct=False)
        self.guess(guesser, asked, correct=True)
        if "skip_gather" in self.tv.sees(self.stored).verbs:
            self.tv.taps("skip_gather")

    def finish(self):
        for guest in self.guests[1:]:
            self.adopt(self.guests[0], guest)
        return self


class UndercoverRoom(Room):
    def __init__(self, players=5, **kwargs):
        super().__init__("undercover", players, **kwargs)

    @property
    def undercovers(self):
        story = self.state.story
        return [seat for seat in story.living if story.is_undercover(seat)]

    def living(self, role):
        story = self.state.story
        return [self.at(seat) for seat in story.living if story.roles[seat] == role]

    def start(self, **options):
        self.deal(**options).tv.taps("start_anyway")
        return self

    def open_vote(self):
        self.tv.taps("call_vote")
        self.wait(3)
        return self

    def vote_out(self, suspect):
        if "vote_out" not in self.open_vote().tv.page.verbs:
            voter = next(self.at(s) for s in self.state.story.living if s != suspect.seat)
            voter.taps("vote", suspect=suspect.seat)
            self.tv.taps("close_vote")
        self.tv.taps("vote_out", suspect=suspect.seat)

    def guess(self, guesser, word):
        guesser.taps("type_guess", guess=word)
        return guesser.taps("confirm_guess")

    def finish(self, guess="Wheelbarrow"):
        for undercover in self.living("undercover"):
            self.vote_out(undercover)
            self.guess(undercover, guess)
        return self
