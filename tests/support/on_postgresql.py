"""`make test-postgres`: the tests that use Django's test database, on a PostgreSQL of their own."""

import os
import sys

import pytest

from tests.support.services import PostgreSQL


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
    items[:] = filter(uses_database, items)


def uses_database(item):
    # Browser tests are about how screens look, and are slow.
    if "browser" in item.path.parts or "sqlite_file" in item.fixturenames:
        return False
    fixtures = {"db", "transactional_db"}.intersection(item.fixturenames)
    return bool(fixtures or item.get_closest_marker("django_db"))


def main():
    try:
        with PostgreSQL() as postgresql:
            os.environ["DATABASE_URL"] = postgresql.url
            return pytest.main(["-p", "tests.support.on_postgresql", *sys.argv[1:]])
    except pytest.skip.Exception as missing:
        return str(missing)


if __name__ == "__main__":
    sys.exit(main())
