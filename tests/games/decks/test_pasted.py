import pytest

from games.decks.pasted import read_pairs
from rooms.contract.moves import Refused
from rooms.drawing import plain


def test_a_host_types_pairs_any_way_and_gets_each_once():
    text = "Spy / Detective\r\n\r\nharp, lyre\nT-shirt - Vest\nLyre / Harp"
    assert read_pairs(text) == [("Spy", "Detective"), ("harp", "lyre"), ("T-shirt", "Vest")]


@pytest.mark.parametrize(
    ("first", "kept"), [("Real / Fake", True), ("Word, Decoy", False), ("Word 1, Word 2", False)]
)
def test_a_first_line_is_a_pair_unless_it_can_only_be_a_header(first, kept):
    pairs = read_pairs(f"{first}\nHarp, Lyre")
    assert pairs == [("Real", "Fake")] * kept + [("Harp", "Lyre")]


def test_nothing_typed_is_no_pairs():
    assert read_pairs(" \n") == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Harp / Lyre\nKite", "Line 2: “Kite” has no second word."),
        ("Kite\nHarp / Lyre", "Line 1: “Kite” has no second word."),
        ("Yo-yo", "Line 1: “Yo-yo” has no second word."),
        ("Bus, Tram, Train", "Line 1: Put just two words on each line, like Kettle / Teapot."),
    ],
)
def test_a_host_is_told_which_line_is_wrong(text, reason):
    with pytest.raises(Refused) as refusal:
        read_pairs(text)
    assert plain(refusal.value.reason) == reason
