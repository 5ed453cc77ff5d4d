import pytest

from games.models import Adoption, RedHerring, Reveal, Seen, WordPair
from rooms import models
from rooms.storage import expiry
from tests.support.party import FamRoom, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_an_idle_room_expires_with_all_it_held_and_the_statistics_stay():
    played, idle = UndercoverRoom().start().finish(), FamRoom().start(red_herrings=1).finish()
    idle.wait(expiry.IDLE_HOURS * 3600 - 1)
    expiry.sweep()
    assert models.Room.objects.count() == 2
    busy = FamRoom(0)
    idle.wait(1)
    expiry.sweep()
    assert list(models.Room.objects.values_list("code", flat=True)) == [busy.code]
    for model in (models.Player, models.Match, models.Move, Adoption, Reveal, RedHerring, Seen):
        assert not model.objects.exists()
    assert WordPair.objects.filter(civilian_wins=1).count() == 1
    assert "has expired" in played.ana.page.headline


def test_an_idle_room_is_gone_even_before_a_sweep_and_its_code_is_forgotten_later():
    room = FamRoom(1)
    room.wait(expiry.IDLE_HOURS * 3600)
    assert "has expired" in room.ana.page.headline
    room.wait(expiry.OLD_CODE_DAYS * 24 * 3600 + 1)
    expiry.sweep()
    assert "No room has the code" in room.ana.page.headline
