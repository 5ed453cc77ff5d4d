import pytest

from games.undercover.state import Way
from tests.games.undercover.table import Table


@pytest.fixture
def table():
    """Round 1 of seven players who point. Ana and Ben are Undercover, and Cleo is the Decoy."""
    return Table().start()


@pytest.fixture
def phones():
    """Five players, of whom Ana is Undercover, with a vote open on their phones."""
    return Table("UDRRR", way=Way.ON_PHONES).start().open_vote()
