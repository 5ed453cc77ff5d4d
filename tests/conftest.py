import fcntl
import gc
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from channels.layers import channel_layers
from django.core.cache import cache
from django.db import connections
from hypothesis import HealthCheck, settings

from rooms.live import database, registry
from rooms.state import time_and_chance
from rooms.storage import database_errors, write_lock
from tests.support import decks
from tests.support.clock import StillClock
from tests.support.server import ROOT, Server, environment

SLOW_FILES = """screens whole_games features tap_guard practice_table
    bad_connections stored_data playtest install senses
    old_chromium workers survival upgrade_and_backup public_site secrecy"""

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--screens", metavar="DIR", help="save a picture of every screen in DIR")
    parser.addoption("--only", default="", metavar="REGEX", help="examine only these pictures")
    parser.addoption("--language", action="append", help="examine the screens in this language")
    parser.addoption("--quick", action="store_true", help="skip every test that starts a process")


@pytest.fixture(scope="session", autouse=True)
def no_processes_if_quick(pytestconfig):
    """With --quick, skips any test that starts a process: a browser, a server or an install."""
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            patch.setattr(subprocess.Popen, "__init__", lambda *_, **__: pytest.skip("a process"))
        yield


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Runs the slow files first, so that no worker is left with one at the end."""
    places = {f"test_{name}": place for place, name in enumerate(SLOW_FILES.split())}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


def pytest_collection_finish():
    """Freezes all that has been imported, so that the GC need not go through it again."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FAIL_ON_SKIP") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def fresh_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def forget_database_errors(monkeypatch):
    monkeypatch.setattr(database_errors, "_logged", ("", 0))
    monkeypatch.setattr(database_errors, "_remembered", ("", 0))
    monkeypatch.setattr(write_lock, "_stuck_until", 0)


@pytest.fixture
def fixed_time_and_chance(monkeypatch, settings):
    # Each test client would otherwise list every static file.
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "servestatic" not in each]
    monkeypatch.setattr(time_and_chance, "now", StillClock())
    monkeypatch.setattr(time_and_chance, "rng", Random(1))


@pytest.fixture
def parlour(db, fixed_time_and_chance):
    """A database with a small deck, a clock that moves only when told, and seeded chance."""
    decks.stock()


@pytest.fixture
def live_room(transactional_db, fixed_time_and_chance, monkeypatch):
    """For socket tests: awaits a function that sets a room up, on the hub's database thread."""
    decks.stock()
    monkeypatch.setattr(registry, "RECONCILE_SECONDS", 3600)  # Tests reconcile the hubs themselves.
    channel_layers.backends.clear()
    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database, "_threads", lambda: thread)
        yield database.in_database
        thread.submit(connections.close_all).result()


@pytest.fixture(scope="session")
def prepared(tmp_path_factory, worker_id):
    """A data directory with its tables, decks and static files, to copy. All workers share it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "prepared"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "static" / ".edition").exists():
            script = "from config.storage import collect; collect()"
            env = environment(PARLOUR_COLLECTED="1")
            for arguments in (["migrate"], ["shell", "-c", script]):
                command = [sys.executable, "-m", "config", "--data-dir", folder, *arguments]
                subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="session")
def new_data_dir(prepared, tmp_path_factory):
    return lambda: shutil.copytree(prepared, tmp_path_factory.mktemp("server") / "data")


@pytest.fixture
def data_dir(new_data_dir):
    return new_data_dir()


@pytest.fixture(scope="session")
def server(new_data_dir):
    """Shared by the tests that only play on it."""
    with Server(new_data_dir()) as running:
        yield running
    assert "Traceback" not in running.output
