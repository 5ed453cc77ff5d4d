"""Helpers that run `parlour`, and make requests to the server that it starts."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from io import StringIO

import httpx
import segno
from websockets.sync.client import connect

from tests.support.server import ROOT, environment

ANY_PORT = ("--host", "127.0.0.1", "--port", 0)


def parlour(*arguments, command=(sys.executable, "-m", "config"), cwd=ROOT, **env):
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env=environment(**env),
        capture_output=True,
        text=True,
        timeout=120,
    )


def qr_code(url):
    drawn = StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()


def refusal(run):
    """The one line with which a command gave up."""
    assert (run.returncode, run.stdout) == (1, ""), run.stderr
    (line,) = run.stderr.splitlines()
    return line


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


def client(url, *, source="127.0.0.1", trust=False):
    transport = httpx.HTTPTransport(local_address=source, verify=trust)
    return httpx.Client(base_url=url, transport=transport, timeout=60, headers={"Origin": url})


def page_socket(server, browser, path):
    """Opens the socket of the page at `path`, with a client's cookies."""
    cookies = {"Cookie": "; ".join(map("=".join, browser.cookies.items()))}
    address = f"ws://127.0.0.1:{server.port}{path}/live"
    return connect(address, origin=server.url, additional_headers=cookies, proxy=None)


def admin_password(server):
    return re.search(r"as user admin, password (\S+)", server.output)[1]


def submit(browser, page, action, data, **more):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)[1]
    return browser.post(action, data={"csrfmiddlewaretoken": token, **data}, **more)


def log_in(browser, password, **more):
    form = {"username": "admin", "password": password}
    return submit(browser, "/admin/login/", "/admin/login/", form, **more)
