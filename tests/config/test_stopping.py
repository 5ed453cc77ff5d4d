import subprocess
import sys

from tests.support.server import ROOT

STUCK = """import threading, config.serving
threading.Thread(target=threading.Event().wait).start()
config.serving.exit_within(0.1)"""


def test_a_thread_that_never_ends_does_not_keep_a_stopped_server_alive():
    assert subprocess.run([sys.executable, "-c", STUCK], cwd=ROOT, timeout=60).returncode == 0
