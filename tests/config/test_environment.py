import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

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


def test_groups_are_on_unless_the_owner_turns_them_off(read_settings):
    assert read_settings()["GROUPS"]
    assert not read_settings(PARLOUR_GROUPS="0")["GROUPS"]
    with pytest.raises(ImproperlyConfigured, match="PARLOUR_GROUPS must be 1 or 0"):
        read_settings(PARLOUR_GROUPS="off")


def test_the_public_url_alone_satisfies_the_deployment_check(db, read_settings, settings):
    at_home, public = read_settings(), read_settings(PARLOUR_PUBLIC_URL="https://example.org")
    for name, value in public.items():
        if name.isupper() and value != at_home[name]:
            setattr(settings, name, value)
    # templates.E002 objects to the way that pytest-django makes a missing variable fail.
    settings.SILENCED_SYSTEM_CHECKS = [*settings.SILENCED_SYSTEM_CHECKS, "templates.E002"]
    call_command("check", deploy=True, fail_level="WARNING")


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


def test_every_limit_in_the_manual_can_be_set(read_settings):
    names = ("wrong_codes", "new_rooms", "rooms", "taps", "device_sockets", "room_sockets")
    settings = read_settings(PARLOUR_LIMITS=", ".join(f"{name}=7" for name in names))
    assert settings["LIMITS"] == dict.fromkeys(names, 7)
