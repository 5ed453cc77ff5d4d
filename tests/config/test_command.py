import socket
import tomllib
from io import StringIO

import pytest
import segno
from django.core.management import call_command

from config import greeting
from config.data_dir import secret_key
from rooms import addresses
from tests.config.commands import parlour, query, refusal
from tests.support.server import ROOT


def qr_code(url):
    drawn = StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()


@pytest.fixture
def greet(db, capsys):
    def printed(host):
        greeting.greet(host, 8000)
        return capsys.readouterr().out

    return printed


def test_the_greeting_gives_the_address_that_phones_can_reach(greet, monkeypatch):
    monkeypatch.setattr(addresses, "_lan_address", lambda period: "192.168.1.20")
    url = "http://192.168.1.20:8000"
    assert greet("0.0.0.0").startswith(f"{qr_code(url)}Parlour is at {url}\n")


def test_the_greeting_warns_when_phones_cannot_reach_it(greet):
    assert "Only this machine can reach it" in greet("127.0.0.1")


def test_the_greeting_of_a_public_site_asks_for_its_proxy(greet, settings):
    settings.PUBLIC_URL, settings.HTTPS = "https://parlour.example.org", True
    printed = greet("127.0.0.1")
    assert printed.startswith(qr_code(settings.PUBLIC_URL))
    assert "Set PARLOUR_TRUSTED_PROXIES" in printed


def test_only_the_first_start_prints_the_admin_password(greet, django_user_model):
    first, second = greet("127.0.0.1"), greet("127.0.0.1")
    password = first.partition("user admin, password ")[2].split()[0]
    assert django_user_model.objects.get(is_superuser=True).check_password(password)
    assert "password" not in second


def test_each_data_folder_keeps_a_private_secret_key_of_its_own(tmp_path, prepared):
    key = secret_key(tmp_path)
    assert secret_key(tmp_path) == key != secret_key(prepared)
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(parlour("--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path))
    assert f"Can't listen on 127.0.0.1 port {port}: Address already in use." in line


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Can't write to the data folder {folder}" in refusal(
        parlour("check", "--data-dir", folder)
    )


def test_a_management_command_prepares_the_data_folder_silently(tmp_path):
    folder = tmp_path / "new" / "data"
    run = parlour("dumpdata", "auth.user", PARLOUR_DATA_DIR=str(folder))
    assert (run.returncode, run.stdout, run.stderr) == (0, "[]", "")
    assert query(folder / "parlour.sqlite3", "SELECT count(*) >= 150 FROM games_wordpair") == [(1,)]
    assert not list(folder.glob("before-upgrade*"))


def test_no_model_lacks_its_migration(db):
    call_command("makemigrations", "--check")


def test_a_clone_knows_its_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert parlour("--version").stdout == f"parlour {version}\n"
