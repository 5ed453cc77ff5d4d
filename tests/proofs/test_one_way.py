"""A page that is kept up move by move shows just what a fresh load would."""

from dataclasses import replace
from random import Random

import pytest

from rooms.rendering.regions import SentRegions, SharedRegions
from rooms.screens import page, stage
from tests.bots.screen import regions
from tests.proofs.wander import seat_everyone, wander
from tests.support.groups import Friends
from tests.support.pages import step_menu
from tests.support.party import FamRoom, Guest, UndercoverRoom


class OpenPage:
    """Keeps a page up as its socket does."""

    def __init__(self, visitor):
        self._visitor, self._sent, self._frame, self._shown = visitor, SentRegions(""), None, {}

    def check(self, stored):
        kept_up = self._page(stored, self._frame)
        self._frame = kept_up.frame
        self._shown |= self._sent.changes(kept_up)
        step_menu(self._shown)
        self._shown.pop("moment", None)
        assert self._shown == SentRegions("").changes(self._page(stored, None)), self._visitor

    def _page(self, stored, frame):
        if self._visitor.on_stage:
            return stage.for_a_player(stored, self._visitor, frame)
        return page.page(stored, self._visitor, page.clock_faces(stored), frame)


class SlowWatcher:
    """Is served only now and then, as the last of a large audience is."""

    def __init__(self, table, rng):
        self._table, self._rng = table, rng
        self._stage, self._version, self._shown = SharedRegions(), 0, {}

    def check(self, stored):
        shown = stage.for_watchers(stored, self._table)
        self._stage.show(shown)
        if self._rng.random() < 0.3:
            self._shown |= regions(self._stage.since(self._version))
            self._shown.pop("moment", None)
            self._version = self._stage.version
            assert self._shown == SentRegions("").changes(shown)


def framed(guest):
    return OpenPage(replace(guest.visitor, on_tv=True, on_stage=True))


@pytest.mark.parametrize("game", ["fam", "undercover"])
def test_what_a_socket_was_sent_adds_up_to_what_is_stored(game, parlour):
    room, seatless = seat_everyone(game, Random(2))
    pages = [OpenPage(guest.visitor) for guest in (*seatless, *room.guests)]
    pages += [framed(room.ana), SlowWatcher(None, Random(2))]
    for stored in as_sockets_get_it(room, wander(room, Random(2))):
        for each in pages:
            each.check(stored)
    assert not stored.under_way


@pytest.mark.parametrize(("kind", "size"), [(FamRoom, 6), (UndercoverRoom, 4)])
def test_it_adds_up_through_an_evening_at_two_tables_that_play_apart(kind, size, parlour):
    room, rng = kind(2 * size, preset="call"), Random(2)
    guests = room.tv, Guest(f"{room.tv.path}?table=2"), room.stranger(), *room.guests[:4]
    pages = [OpenPage(guest.visitor) for guest in guests]
    pages += [framed(room.ana), framed(room.ben), SlowWatcher(None, rng), SlowWatcher(2, rng)]

    def evening():
        for verb, values in ("set_table_size", {"size": size}), ("reshuffle", {}), ("deal", {}):
            yield room.stored
            room.tv.taps(verb, **values)
        for verb in "deal", "pause_tables", "pause_tables":
            yield room.stored
            room.tv.taps(verb)
        yield from wander(room, rng, most=1000)
        seat, table = next(iter(room.stored.members.table_of.items()))
        room.tv.taps("move_to_table", seat=seat, table=3 - table)
        yield room.stored
        room.tv.taps("end_tables")
        yield room.stored

    for stored in as_sockets_get_it(room, evening()):
        for each in pages:
            each.check(stored)
    assert [bool(result.points) for result in stored.results] == [True, True]


def test_it_adds_up_as_a_group_comes_back_chips_in_plays_and_is_changed_on_its_page(parlour):
    friends = Friends.kept_in(UndercoverRoom(4))
    room = friends.next_week("Ana", "Dad")
    ben, cleo = friends.phone("Ben", room), room.stranger("Cleo")
    assert cleo.page.headline == "Which one is you?"
    pages = [OpenPage(guest.visitor) for guest in (room.tv, room.ana, ben, cleo)]

    def evening():
        for step in (
            lambda: friends.change("Ben", "rename", name="Benny"),
            lambda: ben.taps("take_my_place"),
            lambda: cleo.taps("ask_for_place", member=friends.member("Cleo")),
            lambda: room.tv.taps("settle_places", approve=True),
            lambda: room.tv.taps("set_up", chip_in="on"),
            lambda: room.ana.taps("chip_in", first="Cat", second="Dog"),
            room.deal,
        ):
            revision = room.stored.revision
            yield room.stored
            step()
            assert room.stored.revision > revision  # Or no socket would hear of it.
        room.guests += [ben, cleo]
        yield from wander(room, Random(2))
        friends.at("/settings").tries("delete")
        yield room.stored

    for stored in as_sockets_get_it(room, evening()):
        for each in pages:
            each.check(stored)
    assert stored.results[-1].points
    assert stored.group is None


def as_sockets_get_it(room, states):
    """Yields each state as a move left it in memory, having checked it against the database."""
    for state in states:
        fresh = room.stored
        for guest in room.tv, room.guests[0]:
            assert guest.sees(state).html == guest.sees(fresh).html
        yield state
