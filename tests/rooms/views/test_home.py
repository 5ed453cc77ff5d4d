import pytest

from rooms import models
from rooms.storage import expiry
from tests.support.party import FamRoom, Guest

pytestmark = pytest.mark.usefixtures("parlour")


def join_from_home(code, name="Ana"):
    return Guest("/").post({"code": code, "name": name})


def test_the_privacy_page_states_the_real_times():
    assert "until 24 hours after the last tap" in Guest("/privacy").page.text()


@pytest.mark.parametrize(
    "typed",
    ["{low}", " {a} {b} ", "{a}-{b}", "http://192.168.1.5:8000/{low}", "party.test/{a}{b}/tv?x=1"],
)
def test_a_code_joins_however_it_is_typed(typed):
    room = FamRoom(0)
    page = join_from_home(typed.format(low=room.code.lower(), a=room.code[:3], b=room.code[3:]))
    assert page.headline == "You’re in!"


def test_wrong_expired_locked_and_full_are_four_messages_that_keep_what_was_typed():
    expired, locked, full = FamRoom(0), FamRoom(0), FamRoom(60)
    expiry.close(models.Room.objects.filter(pk=expired.id))
    locked.tv.taps("lock")
    tried = {
        "No room has": "bcdfg",
        "expired": expired.code,
        "locked": locked.code,
        "full": full.code,
    }
    for cause, code in tried.items():
        page = join_from_home(code, "Late Lou")
        assert cause in page.notice
        assert {"code": code, "name": "Late Lou"} in [form.filled for form in page.forms]
