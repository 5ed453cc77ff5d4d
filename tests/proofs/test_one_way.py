"""A page that is kept up move by move shows just what a fresh load would."""

from random import Random

import pytest

from rooms.rendering.regions import SentRegions
from rooms.screens import page
from tests.proofs.wander import seat_everyone, wander
from tests.support.pages import step_menu


@pytest.mark.parametrize("game", ["fam", "undercover"])
def test_what_a_socket_was_sent_adds_up_to_what_is_stored(game, parlour):
    room, seatless = seat_everyone(game, Random(2))
    visitors = [guest.visitor for guest in (*seatless, *room.guests)]
    sockets = {visitor: (SentRegions(""), {}) for visitor in visitors}
    frames = {}
    for stored in wander(room, Random(2)):
        stored = room.stored
        for visitor, (sent, regions) in sockets.items():
            kept_up = page.page(stored, visitor, page.clock_faces(stored), frames.get(visitor))
            frames[visitor] = kept_up.frame
            regions |= sent.changes(kept_up)
            step_menu(regions)
            regions.pop("moment", None)
            assert regions == SentRegions("").changes(
                page.page(stored, visitor, page.clock_faces(stored))
            )
    assert not stored.under_way
