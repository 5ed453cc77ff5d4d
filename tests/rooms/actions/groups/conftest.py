import pytest

from tests.support.groups import Friends, make_deck
from tests.support.party import FamRoom, UndercoverRoom


@pytest.fixture
def old_friends(parlour):
    """A group with decks of its own, and an eventful evening of each game."""
    room = FamRoom(7)
    friends = Friends.kept_in(room)
    room.start(red_herrings=1).grandma.taps("leave")
    room.guests.pop()
    room.finish().tv.taps("to_lobby")
    office = make_deck(friends.client, "Office", "identities", "The Boss\nThe Intern\nThe Temp")
    room.tv.taps("set_up", decks=[office], mix_in="on", seconds=60)
    room.tv.taps("switch_game")
    room = friends.next_week()
    assert isinstance(room, UndercoverRoom)
    rocks = make_deck(friends.client, "Rocks", "words", "Chalk, soft and white\nFlint, hard")
    room.start(decks=[rocks], lovers="on", way="on_phones").finish()
    friends.room = room
    return friends
