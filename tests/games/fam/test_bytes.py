"""How much a move of FAM sends to a full room, counted as `make bench` counts it but in process."""

from itertools import count
from random import Random

from games.fam.state import Finished, Gathering
from rooms.rendering.regions import SentRegions
from rooms.screens import page
from tests.support.decks import load_shipped
from tests.support.party import FamRoom

MOST_KB = 29.4
RIGHT_GUESSES = 0.35


def moves(room, chance):
    """Plays a game to its end, pausing after each ask, answer and skipped gather time."""
    guesses = count()
    while not isinstance(state := room.state, Finished):
        if isinstance(state.turn, Gathering):
            room.tv.taps("skip_gather")
        else:
            asked = chance.choice(state.rivals_of(state.turn.guesser))
            room.at(state.turn.guesser).taps("ask", head=asked)
            yield
            room.at(asked).taps("answer", correct=next(guesses) * RIGHT_GUESSES % 1 < RIGHT_GUESSES)
        yield


def test_a_move_sends_a_room_of_15_little(db, fixed_time_and_chance):
    load_shipped()
    room = FamRoom(15).start()
    sockets = {guest.visitor: SentRegions("t" * 64) for guest in (room.tv, *room.guests)}

    def sent():
        stored = room.stored
        faces = page.clock_faces(stored)
        pages = ((socket, page.page(stored, visitor, faces)) for visitor, socket in sockets.items())
        return sum(len(html) for socket, shown in pages for html in socket.changes(shown).values())

    sent()
    sizes = [sent() for _move in moves(room, Random(1))]
    assert sum(sizes) / len(sizes) / 1024 <= MOST_KB
