"""PostgreSQL, Redis and nginx: instances of our own, on free loopback ports."""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.server import ROOT, free_port, need, until

AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-service-"))
        self.process = None
        try:
            if self.user:
                shutil.chown(self.folder, self.user)
            self.command = self.set_up()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, user=self.user, stdout=output, stderr=output
            )

        def is_up():
            assert self.process.poll() is None, log.read_text()
            try:
                self.connect().close()
            except (OSError, psycopg.OperationalError):
                return False
            return True

        until(is_up, type(self).__name__)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))


class PostgreSQL(Service):
    user = "nobody" if AS_ROOT else None  # It refuses to run as root.
    stop_signal = signal.SIGINT  # SIGTERM would wait for its clients to leave.

    def __init__(self, *, fsync=False):
        super().__init__()
        self.fsync = "on" if fsync else "off"

    @property
    def url(self):
        return f"postgresql://parlour@127.0.0.1:{self.port}/postgres"

    def set_up(self):
        debian = os.pathsep.join(map(str, Path("/usr/lib/postgresql").glob("*/bin")))
        initdb = Path(need("initdb", "postgresql", debian)).resolve()
        options = ["--username=parlour", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [initdb, "--no-sync", *options, "data"],
            cwd=self.folder,
            user=self.user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [initdb.with_name("postgres"), "-D", "data", "-c", f"fsync={self.fsync}", *where]

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def set_up(self):
        return [need("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """deploy/nginx.conf, changed only in its name, ports and certificate, or to leave out TLS."""

    def __init__(self, *upstream_ports, tls=True, connections=512):
        super().__init__()
        self.plain_port, self.upstream_ports = free_port(), upstream_ports
        self.tls, self.connections = tls, connections
        self.url = f"https://localhost:{self.port}" if tls else f"http://127.0.0.1:{self.port}"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def set_up(self):
        nginx = need("nginx", path="/usr/sbin")
        self._make_certificate()
        site = (ROOT / "deploy/nginx.conf").read_text()
        upstream = re.search(r"server 127.0.0.1:8000.*;", site)[0]
        for written, ours in {
            "/etc/letsencrypt/live/parlour.example.org": str(self.folder),
            "https://parlour.example.org": self.url,
            "parlour.example.org": "localhost",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443 ssl": f"listen 127.0.0.1:{self.port}{' ssl' if self.tls else ''}",
            upstream: "".join(upstream.replace("8000", str(port)) for port in self.upstream_ports),
        }.items():
            assert written in site
            site = site.replace(written, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr;\n"
            f"events {{ worker_connections {self.connections}; }}\n"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        return [nginx, "-p", self.folder, "-c", "nginx.conf"]

    def _make_certificate(self):
        command = [need("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=localhost"]
        command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
        command += ["-addext", "subjectAltName=DNS:localhost"]
        command += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
