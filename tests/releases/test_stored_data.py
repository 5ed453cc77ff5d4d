import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import ROOT, environment

RELEASES = sorted(Path(__file__).parent.glob("*.sql"))


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
def test_a_match_stored_in_any_phase_opens_and_plays_to_the_end(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "parlour.sqlite3")) as database:
        database.executescript(dump.read_text("utf-8"))
    manifest = dump.with_suffix(".json")
    script = f"from tests.releases.thaw import play_on; play_on({str(manifest)!r})"
    command = [sys.executable, "-m", "config", "--data-dir", tmp_path, "shell", "-v0", "-c", script]
    ran = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    stored = json.loads(manifest.read_text("utf-8"))
    assert ran.stdout.splitlines() == [f"played on from {room['in']}" for room in stored], (
        ran.stderr
    )
