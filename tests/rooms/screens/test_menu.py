import pytest

from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_the_menu_shows_only_what_applies_now():
    room = UndercoverRoom(3)
    in_lobby = room.tv.page.verbs
    in_play = room.start().tv.page.verbs
    assert in_lobby - in_play == {"deal", "set_up", "switch_game", "reseat", "set_table_size"}
    assert in_play - in_lobby == {"redeal", "to_lobby", "call_vote", "switch_way"}
    assert not {"move_seat", "take_over", "take_back", "resume"} & in_play
