from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from rooms.access.codes import LETTERS
from tests.config.commands import client
from tests.support.server import ROOT, free_port
from tests.support.services import Nginx

CODES = [f"BCD{fourth}{fifth}" for fourth in "FG" for fifth in LETTERS]


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.send_header("Worker", self.server.server_port)
        self.end_headers()


@contextmanager
def worker(port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), SaysItsPort) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def settings_of(unit):
    lines = (ROOT / "deploy" / unit).read_text().splitlines()
    return [line for line in lines if "=" in line and not line.startswith("#")]


def test_nginx_logs_no_room_code_while_parlour_is_down():
    with Nginx(free_port()) as nginx, client(nginx.url, trust=nginx.trust) as phone:
        assert phone.get("/BCDFG").status_code == 502
        assert "BCDFG" not in (nginx.folder / "log").read_text()


def test_nginx_sends_every_path_of_a_room_to_one_worker_and_shares_out_the_rooms():
    paths = ("", "?sheet=menu", "/tv", "/live", "/tv/live", "/watch")
    with (
        worker() as first,
        worker() as second,
        Nginx(first, second) as nginx,
        client(nginx.url, trust=nginx.trust) as phone,
    ):
        reached = {
            frozenset(int(phone.get(f"/{code}{path}").headers["Worker"]) for path in paths)
            for code in CODES
        }
    assert reached == {frozenset([first]), frozenset([second])}


def test_nginx_uses_a_restarted_worker_at_once_when_the_other_stops():
    ports = free_port(), free_port()
    with Nginx(*ports) as nginx, client(nginx.url, trust=nginx.trust) as phone:
        for only_one_up in ports:
            with worker(only_one_up):
                assert {phone.get(f"/{code}").status_code for code in CODES} == {204}


@pytest.mark.parametrize("unit", ["parlour.service", "parlour@.service"])
def test_the_systemd_unit_gives_libpq_a_home_that_it_may_look_in(unit):
    lines = settings_of(unit)
    (state,) = (line.partition("=")[2] for line in lines if line.startswith("StateDirectory="))
    assert f"Environment=HOME=/var/lib/{state}" in lines


def test_a_workers_unit_is_the_single_unit_on_a_port_of_its_own():
    single, each = (set(settings_of(unit)) for unit in ("parlour.service", "parlour@.service"))
    assert {line.partition("=")[0] for line in single ^ each} <= {
        "Description",
        "After",
        "ExecStart",
    }
    assert (
        "ExecStart=/opt/parlour/bin/parlour --host 127.0.0.1 --port %i --graceful-timeout 60"
        in each
    )
