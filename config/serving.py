"""Running Daphne."""

import os
import socket
import sys
from contextlib import suppress

import segno
from daphne.server import Server  # Early: importing it installs Twisted's reactor.
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from config.preparing import first_admin_password, prepare

_LARGEST_MESSAGE = 16 * 1024
_BACKLOG = 2048


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    os.environ["PARLOUR_COLLECTED"] = "1"
    prepare()
    call_command("collectstatic", verbosity=0, interactive=False)
    from config.asgi import application

    _greet(host, listener.getsockname()[1])
    _raise_open_files_limit()
    Server(
        application,
        [_endpoint(listener)],
        websocket_max_message_size=_LARGEST_MESSAGE,
        websocket_max_frame_size=_LARGEST_MESSAGE,
        # Our own heartbeat finds dead sockets; Daphne's pings come in bursts, so keep them rare.
        ping_interval=120,
    ).run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else str(error)
        raise ImproperlyConfigured(
            f"Can't listen on {host} port {port}: {cause}. Choose another with --port or --host."
        ) from None


def _endpoint(listener: socket.socket) -> str:
    """Daphne adopts only IPv4 sockets, and none on Windows; there it binds the port again."""
    host, port = listener.getsockname()[:2]
    if listener.family == socket.AF_INET and sys.platform != "win32":
        listener.setblocking(False)
        return f"fd:fileno={listener.detach()}"
    listener.close()
    interface = host.replace(":", r"\:")
    return f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"


def _greet(host: str, port: int) -> None:
    from rooms import addresses

    bracketed = f"[{host}]" if ":" in host else host
    everywhere = host in ("0.0.0.0", "::")
    url = addresses.for_phones(f"localhost:{port}") if everywhere else f"http://{bracketed}:{port}"
    url = settings.PUBLIC_URL or url
    with suppress(UnicodeEncodeError):
        segno.make(url, micro=False).terminal(compact=True, border=2)
    print(f"Parlour is at {url}")
    if addresses.is_this_machine(host) and not everywhere and not settings.PUBLIC_URL:
        print("Only this machine can reach it. Leave out --host to let phones in.")
    print(f"Its data is in {settings.DATA_DIR}")
    if password := first_admin_password():
        print(f"Curate the decks at {url}/admin/ as user admin, password {password}")
        print("The password is shown only this once. To reset it: parlour changepassword admin")
    sys.stdout.flush()


def _raise_open_files_limit() -> None:
    if sys.platform != "win32":
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
