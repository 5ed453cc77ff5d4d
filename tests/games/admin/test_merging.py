"""What happens when an admin page is saved after somebody else has changed its rows."""

import pytest

from games.models import Identity, IdentityCard, Pack, WordPair
from tests.games.decks.lists import FIVE, card, pair, stored_pairs


@pytest.fixture
def open_pack(visit):
    pair("Bus", "Tram")
    pack = pair("Harp", "Lyre").pack
    return lambda: visit(f"pack/{pack.pk}/change/")


def test_only_what_was_edited_is_saved(open_pack):
    first, second = open_pack(), open_pack()
    first.submit(name="Things", **{"pairs-0-decoy": "Coach", "pairs-1-retired": "on"})
    second.submit(for_children="on", **{"pairs-1-decoy": "Zither"})
    assert stored_pairs() == [("Things", "Bus", "Coach"), ("Things", "Harp", "Zither")]
    assert WordPair.objects.get(retired=True).word == "Harp"
    assert Pack.objects.get().for_children


def test_a_pair_that_was_brought_back_meanwhile_is_not_retired_again(open_pack):
    WordPair.objects.update(retired=True)
    page = open_pack()
    WordPair.objects.update(retired=False)
    page.submit(**{"pairs-0-decoy": "Coach"})
    assert WordPair.objects.playable().count() == 2


def test_a_conflict_is_named_and_saving_again_settles_it(open_pack):
    first, second = open_pack(), open_pack()
    first.submit(**{"pairs-0-decoy": "Coach", "pairs-1-word": "Lute"})
    page = second.submit(**{"pairs-0-decoy": "Taxi", "pairs-2-word": "Inn", "pairs-2-decoy": "Pub"})
    assert "This was changed to “Coach” meanwhile." in page.text
    assert page.html.css("#pairs-group select:not([name$=known_in])") == []
    assert stored_pairs() == [("Mine", "Bus", "Coach"), ("Mine", "Lute", "Lyre")]
    page.submit()
    assert [row[1:] for row in stored_pairs()] == [
        ("Bus", "Taxi"),
        ("Lute", "Lyre"),
        ("Inn", "Pub"),
    ]


def test_the_same_edit_on_both_pages_is_no_conflict(open_pack):
    first, second = open_pack(), open_pack()
    first.submit(**{"pairs-0-decoy": "Coach"})
    assert "was changed successfully" in second.submit(**{"pairs-0-decoy": "Coach"}).text


def test_a_pair_that_was_deleted_meanwhile_stays_deleted_and_stops_nothing(open_pack):
    page = open_pack()
    WordPair.objects.filter(word="Bus").delete()
    WordPair.objects.update(word_also="Clarsach")
    page.submit(**{"pairs-1-decoy": "Zither", "pairs-2-word": "Inn", "pairs-2-decoy": "Pub"})
    assert stored_pairs() == [("Mine", "Harp", "Zither"), ("Mine", "Inn", "Pub")]
    assert WordPair.objects.get(word="Harp").word_also == "Clarsach"


def test_an_edit_to_a_pair_that_has_gone_is_kept_as_a_new_row(open_pack):
    page = open_pack()
    WordPair.objects.filter(word="Bus").update(pack=Pack.objects.create(name="Town"))
    page = page.submit(**{"pairs-0-decoy": "Coach", "pairs-1-decoy": "Zither"})
    assert "This pair was deleted or moved to another pack meanwhile." in page.text
    assert stored_pairs() == [("Town", "Bus", "Tram"), ("Mine", "Harp", "Lyre")]
    page.submit()
    assert stored_pairs()[1:] == [("Mine", "Harp", "Zither"), ("Mine", "Bus", "Coach")]


def test_a_pairs_own_page_keeps_a_move_made_meanwhile(visit):
    page = visit(f"wordpair/{pair('Bus', 'Tram').pk}/change/")
    WordPair.objects.update(pack=Pack.objects.create(name="Town"))
    page.submit(decoy="Coach")
    assert stored_pairs() == [("Town", "Bus", "Coach")]


def test_the_pages_of_a_card_an_identity_and_a_category_keep_a_retirement(visit):
    mine = card(FIVE)
    edits = {
        mine: {"for_children": "on"},
        mine.actor: {"name": "Mae West"},
        mine.musician.category: {"name": "Singer"},
    }
    for row, edit in edits.items():
        page = visit(f"{row._meta.model_name}/{row.pk}/change/")
        type(row).objects.filter(pk=row.pk).update(retired=True)
        assert "was changed successfully" in page.submit(**edit).text
        row.refresh_from_db()
        assert row.retired
    assert IdentityCard.objects.get().for_children
    assert Identity.objects.get(retired=True).name == "Mae West"
