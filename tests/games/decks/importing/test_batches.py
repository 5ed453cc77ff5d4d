import pytest

from games.decks.importing import batches
from games.decks.importing.pairs import PairPlan
from games.decks.parsing.table import Choices
from games.models import Pack, WordPair
from rooms.contract.moves import Refused

LIST = "word,decoy\n" + "".join(f"Tea {number},Coffee {number}\n" for number in range(25))


@pytest.fixture
def plan(db, monkeypatch):
    monkeypatch.setattr(batches, "ROWS_A_BATCH", 10)
    return lambda: PairPlan(LIST.encode(), Choices(), "Drinks")


def test_a_long_list_lets_go_of_the_database_between_batches(plan, monkeypatch):
    stored_at_each_turn, turn = [], batches.write_turn
    monkeypatch.setattr(
        batches,
        "write_turn",
        lambda: stored_at_each_turn.append(WordPair.objects.count()) or turn(),
    )
    plan().store()
    assert stored_at_each_turn == [0, 9, 19]
    assert WordPair.objects.count() == 25


def test_a_clash_in_a_late_batch_takes_back_the_earlier_ones_and_nothing_else(plan):
    pack = Pack.objects.create(name="Drinks")
    planned = plan()
    meanwhile = WordPair.objects.create(pack=pack, word="Tea 24", decoy="Coffee 24")
    with pytest.raises(Refused, match="Nothing was stored"):
        planned.store()
    assert list(WordPair.objects.all()) == [meanwhile]
