"""Real server processes, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]
# Bytecode is kept, or each of many servers would compile the source again.
NOT_INHERITED = ("PARLOUR_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def need(program, package=None, path=None):
    found = shutil.which(program) or (path and shutil.which(program, path=path))
    if not found:
        pytest.skip(f"{program} is not installed: apt-get install {package or program}")
    return found


def environment(**more):
    return {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)} | more


class Server:
    def __init__(
        self, data_dir, *arguments, command=(sys.executable, "-m", "config"), cwd=ROOT, **env
    ):
        self.data_dir, self.port, self.cwd = Path(data_dir), free_port(), cwd
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.data_dir.with_name(f"server-{self.port}.log")
        self.command = [*command, "--host", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--data-dir", str(data_dir), *arguments]
        self.env = environment(**env)
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, env=self.env, stdout=log, stderr=subprocess.STDOUT
            )
        try:
            until(self.is_up, "the server")
        except BaseException:
            self.kill()
            raise
        return self

    def is_up(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).status_code < 500
        except httpx.TransportError:
            return False

    def stop(self, patience=10):
        self.process.terminate()
        try:
            self.process.wait(patience)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        return self.log.read_text()
