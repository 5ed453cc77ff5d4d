import pytest

from tests.support.browser import Browser, launched


@pytest.fixture(scope="module")
def chromium():
    with launched() as running:
        yield running


@pytest.fixture
def browser(chromium):
    with Browser(chromium) as devices:
        yield devices
