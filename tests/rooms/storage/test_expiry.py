import pytest

from games.models import Adoption, RedHerring, Reveal, Seen, WordPair
from rooms import models
from rooms.storage import expiry
from tests.support.groups import Friends, days_pass
from tests.support.party import FamRoom, Guest, UndercoverRoom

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


@pytest.mark.parametrize("use", ["play", "change"])
def test_a_group_goes_thirteen_months_after_it_was_last_used(use):
    used, unused = (Friends.kept_in(UndercoverRoom(3).start().finish()) for _each in range(2))
    days_pass(396)
    assert unused.at().page.headline == "Friday lot"
    if use == "play":
        used.play_again()
    else:
        used.change("Ana", "rename", name="Annie")
    days_pass(1)
    assert list(models.Group.objects.values_list("pk", flat=True)) == [used.id]
    assert (models.Member.objects.count(), models.PastGame.objects.count()) == (3, 1)
    days_pass(396)
    assert not models.Group.objects.exists()


def test_an_unused_group_is_gone_even_before_a_sweep_as_the_privacy_page_says():
    room = FamRoom(0)
    friends = Friends.kept_in(room)
    room.wait(397 * 24 * 3600)
    assert "may have been deleted" in friends.at().page.headline
    assert "Friday lot" not in Guest("/", client=friends.client).page.html
    for promise in "Only if the host keeps a group", "after 13 months", "Ages are never kept":
        assert promise in Guest("/privacy").page.text()
