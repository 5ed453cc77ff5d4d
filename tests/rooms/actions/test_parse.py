from string import ascii_lowercase

import pytest

from tests.support.party import UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_a_line_break_counts_as_one_character_and_text_that_is_too_long_is_kept():
    room = UndercoverRoom()
    lines = [f"Word{a}{b}xx / Twin{a}{b}xx" for a in ascii_lowercase[:10] for b in ascii_lowercase]
    fits = "\r\n".join(lines[:248])
    assert len(fits.replace("\r", "")) == 4959
    assert room.tv.tries("set_up", own_pairs=fits).notice == ""

    refused = room.tv.tries("set_up", own_pairs="\r\n".join(lines))
    assert refused.notice == "That’s over 5,000 characters."
    assert refused.form("set_up").filled["own_pairs"].split("\n") == lines


def test_a_text_field_has_a_limit():
    room = UndercoverRoom(3)
    page = room.tv.tries("set_up", own_pairs="Cat / Dog\n" * 501)
    assert page.notice == "That’s over 5,000 characters."
