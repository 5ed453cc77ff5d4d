"""A page that is kept up move by move shows just what a fresh load would."""

from random import Random

import pytest

from rooms.live.canvas import Canvas
from rooms.screens import page
from tests.proofs.wander import seat_everyone, wander


@pytest.mark.parametrize("game", ["fam", "undercover"])
def test_what_a_socket_was_sent_adds_up_to_what_is_stored(game, parlour):
    room, watchers = seat_everyone(game, Random(2))
    visitors = [guest.visitor for guest in (*watchers, *room.guests)]
    sockets = {visitor: (Canvas(""), {}) for visitor in visitors}
    frames = {}
    for party in wander(room, Random(2)):
        stored = room.party
        for visitor, (canvas, regions) in sockets.items():
            kept_up = page.page(party, visitor, page.faces(party), frames.get(visitor))
            frames[visitor] = kept_up.frame
            regions |= canvas.paint(kept_up)
            regions.pop("moment", None)
            assert regions == Canvas("").paint(page.page(stored, visitor, page.faces(stored)))
    assert not party.under_way
