import pytest

from tests.games.fam.table import Table


@pytest.fixture
def table():
    """Six players, each alone, with Ana on turn."""
    return Table().start()
