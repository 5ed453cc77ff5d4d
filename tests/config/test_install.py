"""Installed in a clean environment, and run from a folder that holds nothing of Parlour's."""

import re
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.bots import play_game
from tests.config.commands import admin_password, client, log_in, parlour, refusal
from tests.support.server import ROOT, Server, need

SOURCE = ("config", "games", "rooms", "static", "templates")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that what is tested is what is on disk."""
    folder, git = tmp_path_factory.mktemp("repository"), need("git")
    for name in SOURCE:
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(git, "init", cwd=folder)
    run(git, "add", ".", cwd=folder)
    run(git, *author, "commit", "--no-gpg-sign", "--message", "Everything", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """The tests share its dependencies, whose first import is most of their cost."""
    uv, folder = find_uv_bin(), tmp_path_factory.mktemp("elsewhere")
    run(uv, "venv", "--python", sys.executable, "env", cwd=folder)

    def installed(requirement):
        pinned = ("--constraints", ROOT / "deploy/requirements.txt")
        run(uv, "pip", "uninstall", "--python", "env", "parlour", cwd=folder)
        run(uv, "pip", "install", "--python", "env", *pinned, requirement, cwd=folder)
        return {"command": [folder / "env/bin/parlour"], "cwd": folder}

    return installed


def test_a_wheel_serves_a_game_from_its_first_start(repository, install, tmp_path):
    run(find_uv_bin(), "build", "--wheel", "--out-dir", tmp_path, cwd=repository)
    installed = install(next(tmp_path.glob("parlour-*.whl")))
    assert parlour("--version", **installed).stdout == parlour("--version").stdout

    with Server(tmp_path / "data", **installed) as server, client(server.url) as browser:
        assert play_game(server.url, "fam", 6, seed=1).winner.endswith("Family wins!")
        assets = re.findall(r'"(/static/[^"]+)"', browser.get("/").text)
        assert {browser.get(asset).status_code for asset in assets} == {200}
        assert log_in(browser, admin_password(server)).is_redirect
    assert f"Parlour is at {server.url}\n" in server.output

    unused = "postgresql://127.0.0.1:1/parlour"
    without_driver = parlour("--data-dir", "data", "check", **installed, DATABASE_URL=unused)
    assert "[postgres] extra" in refusal(without_driver)


def test_an_install_from_a_git_url_serves_a_game(repository, install, started_before):
    installed = install(f"git+{repository.as_uri()}")
    with Server(started_before(), **installed) as server:
        assert play_game(server.url, "undercover", 4, seed=1).winner.endswith("win!")
