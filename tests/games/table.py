"""A game's rules and screens at a table of named players, with no room, page or database."""

from dataclasses import replace
from random import Random

import pytest

from rooms.contract.moves import Refused
from rooms.contract.parts import Group, Sheet, Tap
from rooms.contract.table import Person, Scene, Viewer
from rooms.contract.words import Text
from tests.support.party import NAMES


def refused(reason="just now"):
    return pytest.raises(Refused, check=lambda refusal: reason in said(refusal.reason))


def said(value):
    match value:
        case Text():
            values = dict(value.values)
            message = value.plural if value.plural and values["count"] != 1 else value.message
            return message % {name: said(each) for name, each in values.items()}
        case Person():
            return value.name
        case tuple():
            return ", ".join(map(said, value))
    return str(value)


def opened(parts, *, sheets):
    for part in parts:
        yield part
        if isinstance(part, Group) or (sheets and isinstance(part, Sheet)):
            yield from opened(part.parts, sheets=sheets)


class Onlooker:
    def __init__(self, table, viewer):
        self.table, self.viewer = table, viewer

    def taps(self, move):
        table = self.table
        assert self.viewer.is_host or not move.host_only
        table.state = table.game.play(table.state, move, self.viewer, table.scene)

    def presses(self, move):
        """A tap whose button must be on this screen."""
        assert move in self.offers
        self.taps(move)

    @property
    def screen(self):
        return self.table.game.screen(self.table.state, self.viewer, self.table.people)

    @property
    def headline(self):
        return said(self.screen.prompt.title)

    def sees(self, kind, *, sheets=True):
        screen = self.screen
        parts = screen.board + screen.taps + (screen.tools if self.viewer.is_host else ())
        return [part for part in opened(parts, sheets=sheets) if isinstance(part, kind)]

    @property
    def offers(self):
        return [tap.move for tap in self.sees(Tap)]

    def must_confirm(self, move):
        assert move in self.offers
        return move not in [tap.move for tap in self.sees(Tap, sheets=False)]


class Player(int, Onlooker):
    """A seat number that can tap, so that it compares equal to the seats in a state."""

    def __new__(cls, table, seat):
        return super().__new__(cls, seat)

    def __init__(self, table, seat):
        Onlooker.__init__(self, table, Viewer(seat, frozenset([seat])))

    def __repr__(self):
        return NAMES[self - 1]

    __str__ = int.__repr__

    @property
    def hosting(self):
        """The same phone with the host's controls."""
        return Onlooker(self.table, replace(self.viewer, is_host=True))

    def leaves(self):
        self.table.state = self.table.game.leave(self.table.state, self, self.table.scene)


class Table:
    """Ana, Ben, Cleo, Dad, Eve, Felix and so on, and a host at the TV who does not play."""

    game = state = None
    slow_clocks = False
    Player = Player

    def __init__(self, players, seed):
        self.now, self.rng, self.offline = 1000.0, Random(seed), set()
        self.people = {seat: Person(seat, name, 0) for seat, name in enumerate(NAMES, start=1)}
        self.everyone = tuple(self.Player(self, seat) for seat in range(1, players + 1))
        self.host = Onlooker(self, Viewer(is_host=True, on_tv=True))
        self.tv = Onlooker(self, Viewer(on_tv=True))

    def __getattr__(self, name):
        if name.title() not in NAMES:
            raise AttributeError(name)
        return self.at(NAMES.index(name.title()) + 1)

    def at(self, seat):
        return self.Player(self, int(seat))

    @property
    def scene(self):
        return Scene(self.now, self.rng, frozenset(self.people) - self.offline, self.slow_clocks)

    @property
    def deadline(self):
        return self.game.deadline(self.state)

    @property
    def clocks(self):
        return {said(d.label): d.clock.left(self.now) for d in self.game.dials(self.state)}

    @property
    def waiting_for(self):
        return self.game.waiting_for(self.state)

    @property
    def points(self):
        return self.game.points(self.state)

    def wait(self, seconds):
        until = self.now + seconds
        while (deadline := self.deadline) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            self.state = self.game.expire(self.state, self.scene)
            assert self.deadline is None or self.deadline > self.now
        self.now = until
