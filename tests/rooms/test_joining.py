from random import Random

import pytest

from rooms import addresses, codes, cookies, expiry, models, world
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def join_from_home(code, name="Ana"):
    return Guest("/").post({"code": code, "name": name})


@pytest.mark.parametrize(
    "typed",
    ["{low}", " {a} {b} ", "{a}-{b}", "http://192.168.1.5:8000/{low}", "party.test/{a}{b}/tv?x=1"],
)
def test_a_code_joins_however_it_is_typed(typed):
    room = FamRoom(0)
    page = join_from_home(typed.format(low=room.code.lower(), a=room.code[:3], b=room.code[3:]))
    assert page.headline == "You’re in!"


def test_a_link_in_lower_case_leads_to_the_room():
    room = FamRoom(0)
    assert Guest(f"/{room.code.lower()}").page.form("join").label == "Join"


def test_wrong_expired_locked_and_full_are_four_messages_that_keep_what_was_typed():
    expired, locked, full = FamRoom(0), FamRoom(0), FamRoom(24)
    expiry.close(models.Room.objects.filter(pk=expired.id))
    locked.tv.taps("lock")
    tried = {
        "No room has": "bcdfg",
        "expired": expired.code,
        "locked": locked.code,
        "full": full.code,
    }
    for cause, code in tried.items():
        page = join_from_home(code, "Late Lou")
        assert cause in page.notice
        assert page.forms[0].filled == {"code": code, "name": "Late Lou"}


def test_a_refused_name_stays_in_the_field():
    page = FamRoom(1).stranger().tries("join", name="x" * 21)
    assert page.notice == "That’s too long: keep it to 20 characters."
    assert page.form("join").filled == {"name": "x" * 21}


def test_codes_are_five_consonants_that_spell_nothing():
    made = {codes.fresh() for _ in range(300)}
    assert {len(code) for code in made} == {5}
    assert set("".join(made)) == set("BCDFGHJKLMNPRSTVWXZ")


@pytest.mark.parametrize("rude", ["FCKRS", "KKKBT", "NGGRS", "BSHTS", "CNTSD", "HHTLR", "WNKRS"])
def test_a_rude_code_is_drawn_again(rude, monkeypatch):
    draws = iter([rude, "BDMPT"])
    monkeypatch.setattr(
        world, "rng", type("Loaded", (Random,), {"choices": lambda *a, **k: next(draws)})()
    )
    assert codes.fresh() == "BDMPT"


def test_scanning_the_code_again_keeps_the_seat_and_the_secret():
    room = UndercoverRoom().deal()
    secret = room.ana.page.secret
    room.ana.client.post("/", {"code": room.code, "name": "Ana again"})
    assert secret
    assert room.ana.post({"name": "Another Ana"}).secret == secret
    assert [player.name for player in room.party.players.values()] == NAMES[:5]


def test_one_browser_plays_in_two_rooms_at_once():
    first, second = FamRoom(1), UndercoverRoom(0)
    again = Guest(f"/{second.code}", client=first.ana.client)
    again.tries("join", name="Annie")
    assert "Ana" in first.ana.page.text("#bar")
    assert "Annie" in again.page.text("#bar")


@pytest.mark.parametrize("stale", ["A" * 43, "nonsense", ""])
def test_a_cookie_from_a_room_long_gone_just_works(stale):
    guest = FamRoom(0).stranger()
    guest.client.cookies[cookies.DEVICE] = stale
    assert guest.tries("join", name="Ana").headline == "You’re in!"


def test_the_device_cookie_is_long_hidden_from_script_and_never_in_a_page():
    room = FamRoom(1)
    cookie = room.ana.client.cookies[cookies.DEVICE]
    assert len(cookie.value) == 43
    assert cookie["httponly"]
    assert cookie.value not in room.ana.page.html
    assert not models.Device.objects.filter(key=cookie.value).exists()


class Adapter:
    def __init__(self, name, ip):
        self.nice_name, self.ips = name, [type("IP", (), {"ip": ip})]


@pytest.mark.parametrize(
    ("opened_at", "public_url", "in_the_qr"),
    [
        ("localhost:8000", "", "http://10.0.0.7:8000"),
        ("127.0.0.1:8000", "", "http://10.0.0.7:8000"),
        ("[::1]:8000", "", "http://10.0.0.7:8000"),
        ("laptop.local:8000", "", "http://laptop.local:8000"),
        ("party.test", "https://party.test", "https://party.test"),
    ],
)
def test_the_qr_code_holds_an_address_that_phones_can_reach(
    opened_at, public_url, in_the_qr, monkeypatch, settings
):
    adapters = [
        Adapter("lo", "127.0.0.1"),
        Adapter("docker0", "192.168.9.1"),
        Adapter("wlan0", "10.0.0.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    addresses._lan_address.cache_clear()
    settings.PUBLIC_URL = public_url
    room = FamRoom(0)
    html = room.tv.client.get(room.tv.path, headers={"host": opened_at}).content.decode()
    addresses._lan_address.cache_clear()
    assert f'class="qr" href="{in_the_qr}/{room.code}"' in html
