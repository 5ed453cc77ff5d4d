import pytest

from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_a_locked_room_says_so_at_the_door_and_on_the_tv():
    room = UndercoverRoom()
    assert "The room is locked" in room.tv.taps("lock").text("#prompt")
    assert room.stranger().page.headline == "This room is locked"


def test_a_full_room_says_so_at_the_door_and_on_the_tv():
    room = UndercoverRoom(60)
    for page in (room.tv.page, room.stranger().page):
        assert "This room is full" in page.text("#prompt")
