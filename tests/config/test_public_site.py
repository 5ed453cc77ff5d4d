"""Behind real nginx, with TLS, as deploy/nginx.conf has it."""

import pytest

from tests.bots import play_game
from tests.config.commands import admin_password, client, log_in, query, submit
from tests.support.server import Server
from tests.support.services import Nginx


@pytest.fixture(scope="module")
def site(started_before):
    server = Server(started_before(), PARLOUR_TRUSTED_PROXIES="127.0.0.1")
    with Nginx(server.port) as nginx:
        server.env["PARLOUR_PUBLIC_URL"] = nginx.url
        with server:
            yield nginx, server
    assert "Traceback" not in server.output


def test_a_game_is_played_over_tls_and_leaves_no_name_in_the_log(site):
    nginx, server = site
    assert play_game(nginx.url, "fam", 6, ssl=nginx.trust, seed=1).winner.endswith("Family wins!")
    assert " INFO room=" in server.output
    assert "Bot " not in server.output


def test_pages_keep_to_https_and_invite_to_the_public_address(site):
    nginx, _server = site
    with client(nginx.url, trust=nginx.trust) as browser:
        page = submit(browser, "/", "/host", {"game": "fam"}, follow_redirects=True)
        plain = browser.get(f"http://localhost:{nginx.plain_port}/BCDFG")
    assert f"localhost:{nginx.port}" in page.text
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert {cookie.secure for cookie in browser.cookies.jar} == {True}
    assert plain.headers["Location"] == f"{nginx.url}/BCDFG"


def test_only_the_health_check_answers_to_another_name(site):
    _nginx, server = site
    with client(server.url) as local:
        assert (local.get("/healthz").text, local.get("/").status_code) == ("ok\n", 400)


def test_a_visitor_is_known_by_their_own_address_whatever_they_claim(site):
    nginx, server = site
    with client(nginx.url, source="127.0.0.2", trust=nginx.trust) as browser:
        log_in(browser, "wrong", headers={"X-Forwarded-For": "203.0.113.9"})
    attempts = query(
        server.data_dir / "parlour.sqlite3", "SELECT ip_address FROM axes_accessattempt"
    )
    assert attempts == [("127.0.0.2",)]


def test_the_largest_list_reaches_the_importer(site):
    nginx, server = site
    page, pasted = "/admin/games/wordpair/import/", " " * (5 * 1024 * 1024 - 100) + "Wok, Skillet"
    with client(nginx.url, trust=nginx.trust) as browser:
        assert log_in(browser, admin_password(server)).is_redirect
        answer = submit(browser, page, page, {}, files={"text": (None, pasted)})
    assert answer.status_code == 200
    assert "Skillet" in answer.text
