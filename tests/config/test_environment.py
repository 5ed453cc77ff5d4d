import runpy
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.config.commands import parlour, refusal
from tests.support.server import ROOT


@pytest.fixture
def read_settings(monkeypatch):
    def read(**env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "config/settings.py"))

    return read


@pytest.mark.parametrize(
    ("written", "origin", "host"),
    [
        ("https://Parlour.Example.org/", "https://parlour.example.org", "parlour.example.org"),
        ("https://example.org:443", "https://example.org", "example.org"),
        ("https://fête.example:8443", "https://xn--fte-fma.example:8443", "xn--fte-fma.example"),
        ("http://[fd00::1]:8000", "http://[fd00::1]:8000", "[fd00::1]"),
    ],
)
def test_the_public_url_sets_hosts_origin_and_cookies(read_settings, written, origin, host):
    settings = read_settings(PARLOUR_PUBLIC_URL=written)
    assert settings["CSRF_TRUSTED_ORIGINS"] == [settings["PUBLIC_URL"]] == [origin]
    assert settings["ALLOWED_HOSTS"] == [host]
    assert settings["SESSION_COOKIE_SECURE"] == origin.startswith("https")


def test_the_public_url_alone_satisfies_the_deployment_check(data_dir):
    check = ("check", "--deploy", "--fail-level", "WARNING")
    run = parlour("--data-dir", data_dir, *check, PARLOUR_PUBLIC_URL="https://example.org")
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARLOUR_PUBLIC_URL", "example.org"),
        ("PARLOUR_PUBLIC_URL", "https://"),
        ("PARLOUR_PUBLIC_URL", "https://*"),
        ("PARLOUR_PUBLIC_URL", "https://example.org/parlour"),
        ("PARLOUR_PUBLIC_URL", "https://example.org:99999"),
        ("PARLOUR_PUBLIC_URL", "https://me:hunter2@example.org"),
        ("PARLOUR_TRUSTED_PROXIES", "nginx"),
        ("PARLOUR_TRUSTED_PROXIES", "10.0.0.1/8"),
        ("PARLOUR_SECRET_KEY", "hunter2"),
        ("PARLOUR_DEBUG", "yes"),
        ("DATABASE_URL", "mysql://me:hunter2@db/parlour"),
        ("DATABASE_URL", "postgresql://me:hunter2/@db/parlour"),
        ("DATABASE_URL", "postgresql://me:hunter2@db"),
        ("REDIS_URL", "localhost:6379"),
        ("PARLOUR_LIMITS", "rooms=many"),
        ("PARLOUR_LIMITS", "roms=5"),
    ],
)
def test_a_wrong_setting_is_named_and_its_password_is_not(read_settings, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refused:
        read_settings(**{name: value})
    assert "hunter2" not in str(refused.value)


def test_a_public_site_cannot_be_in_debug(read_settings):
    with pytest.raises(ImproperlyConfigured, match="PARLOUR_DEBUG would show secrets"):
        read_settings(PARLOUR_DEBUG="1", PARLOUR_PUBLIC_URL="https://example.org")


def test_machines_can_share_a_secret_key(read_settings):
    key = "abcdefghij" * 5
    assert read_settings(PARLOUR_SECRET_KEY=key)["SECRET_KEY"] == key


@pytest.mark.parametrize(
    ("workers", "env", "reason"),
    [
        (1, {"PARLOUR_PUBLIC_URL": "example.org"}, "PARLOUR_PUBLIC_URL must look like"),
        (2, {}, "Several workers need Redis"),
        (1, {"REDIS_URL": "redis://:hunter2@{}"}, "Can't use the Redis at REDIS_URL"),
        (1, {"DATABASE_URL": "postgres://me:hunter2@{}/x"}, "Can't use the database at"),
    ],
)
def test_a_server_that_cannot_work_is_refused_in_one_line(tmp_path, workers, env, reason):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {name: url.format("{}:{}".format(*deaf.getsockname())) for name, url in env.items()}
        flags = ("--host", "127.0.0.1", "--port", 0, "--workers", workers)
        line = refusal(parlour("--data-dir", tmp_path, *flags, **env))
    assert line.startswith(f"parlour: {reason}")
    assert "hunter2" not in line
