import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.config.commands import client, page_socket, submit

KB = 1024


@pytest.mark.parametrize(
    ("path", "limit"),
    [(path, 64 * KB) for path in ("/host", "/groups/unlock")]
    + [(path, 8192 * KB) for path in ("/admin/login/", "/groups/load", "/decks/new")],
)
def test_a_request_may_be_as_large_as_the_limit_and_no_larger(server, path, limit):
    with client(server.url) as browser:
        for_want_of_a_token = browser.post(path, content=b"x" * limit)
        too_large = browser.post(path, content=b"x" * (limit + 1))
    assert (for_want_of_a_token.status_code, too_large.status_code) == (403, 413)
    assert f"the limit here is {limit // KB} KB" in too_large.text


def test_the_refusal_does_not_wait_for_the_body(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as caller:
        caller.sendall(b"POST /host HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\n")
        assert caller.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize(("kilobytes", "status"), [(60, 403), (1000, 413)])
def test_a_body_of_unstated_length_is_counted_as_it_comes(server, kilobytes, status):
    with client(server.url) as browser:
        response = browser.post("/host", content=(b"x" * KB for _ in range(kilobytes)))
    assert response.status_code == status


def test_a_screen_may_be_larger_than_what_a_phone_may_send(server):
    with client(server.url) as host:
        page = submit(host, "/", "/host", {"game": "undercover"}).headers["Location"]
    for number in range(12):
        with client(server.url) as phone:
            join_url = page.removesuffix("/tv")
            assert submit(phone, join_url, join_url, {"name": f"Player {number}"}).is_redirect

    with page_socket(server, host, page) as tv:
        screen = tv.recv(60)
        assert len(screen) > 16 * KB
        tv.send(screen)
        with pytest.raises(ConnectionClosed):
            assert [tv.recv(60) for _ in range(5)] == []
