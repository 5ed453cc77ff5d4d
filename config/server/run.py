"""Checks the set-up, opens the port and runs Daphne."""

import asyncio
import os
import socket
import sys
import threading
from contextlib import suppress

from daphne.server import Server  # Early: importing it installs Twisted's reactor.
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.urls import reverse

from config.server.daphne_patches.draining import DrainingServer
from config.server.daphne_patches.request_size import SizeLimitedChannel
from config.server.daphne_patches.websocket import Socket
from config.server.garbage_collection import collect_forever
from config.server.greeting import greet
from config.server.locks import leave_address, one_start_at_a_time, only_server
from config.server.migrate import plain_database_errors, prepare
from config.server.workers import supervise
from config.storage import collect
from rooms.access import lan_address

_LARGEST_MESSAGE = 16 * 1024
_BACKLOG = 2048
_EXIT_WITHIN_SECONDS = 5
# A move gives up the GIL dozens of times, and waits this long for it if an import is running.
_THREAD_TURN_SECONDS = 0.001


def serve(host: str, port: int, workers: int, drain_seconds: int = 0) -> None:
    os.environ["PARLOUR_COLLECTED"] = "1"
    # Lock before listening, so that a second server reports the first one and not a busy port.
    with only_server(), _listen(host, port) as listener:
        _check_workers(workers, listener)
        _check_drain(drain_seconds, workers)
        _check_redis()
        prepare(check_for_damage=True)
        with one_start_at_a_time():
            collect()
        with plain_database_errors():
            leave_address(greet(host, listener.getsockname()[1]))
        # SQLite's connection stays open. Closing the last one deletes the side files that every
        # read needs, and a full disk would have no room to make them again.
        if connection.vendor != "sqlite":
            connection.close()
        if workers == 1:
            _run(listener, drain_seconds)
        else:
            supervise(_run, listener, workers)


def _run(listener: socket.socket, drain_seconds: int = 0) -> None:
    """Runs Daphne in this process until it is stopped."""
    from config.asgi import application

    lan_address.listening_on = listener.getsockname()[:2]
    _raise_open_files_limit()
    server: DrainingServer = DrainingServer(
        application,
        [_endpoint(listener)],
        websocket_max_message_size=_LARGEST_MESSAGE,
        websocket_max_frame_size=_LARGEST_MESSAGE,
        # Our own heartbeat finds dead sockets; Daphne's pings come in bursts, so keep them rare.
        ping_interval=120,
        # Handshakes queue after a restart. This outlasts a page's own wait for its socket.
        websocket_handshake_timeout=30,
        websocket_connect_timeout=30,
        ready_callable=lambda: _ready(server),
    )
    if drain_seconds:
        server.drain_on_sigterm(drain_seconds)
    server.run()
    exit_within(_EXIT_WITHIN_SECONDS)


def exit_within(seconds: float) -> None:
    """Ends the process after a delay, even if a request's thread still waits for the event loop."""
    timer = threading.Timer(seconds, os._exit, [0])
    timer.daemon = True
    timer.start()


def _ready(server: Server) -> None:
    """Patches Daphne and warms up, once it has made its factories and before it accepts anyone."""
    from rooms.live.monitor import monitor_forever
    from rooms.live.sweeper import sweep_forever
    from rooms.rendering.html import compile_templates

    server.http_factory.protocol = SizeLimitedChannel
    Socket.serve_from(server.ws_factory)
    server.sweeper = asyncio.get_event_loop().create_task(sweep_forever())
    server.monitor = asyncio.get_event_loop().create_task(monitor_forever())
    reverse("home")  # Loads the views.
    compile_templates()
    server.collector = asyncio.get_event_loop().create_task(collect_forever(server.connections))
    sys.setswitchinterval(_THREAD_TURN_SECONDS)


def _check_workers(workers: int, listener: socket.socket) -> None:
    if workers < 1:
        raise ImproperlyConfigured("--workers must be 1 or more.")
    if workers > 1 and not _can_adopt(listener):
        raise ImproperlyConfigured("Several workers can't share a port on Windows or over IPv6.")
    if workers > 1 and not settings.REDIS_URL:
        raise ImproperlyConfigured(
            "Several workers need Redis to tell each other of moves. Set REDIS_URL, or run one."
        )


def _check_drain(seconds: int, workers: int) -> None:
    if seconds < 0:
        raise ImproperlyConfigured("--graceful-timeout must be 0 or more seconds.")
    if seconds and workers > 1:
        raise ImproperlyConfigured(
            "--graceful-timeout is for a worker with a port of its own. Drop it or --workers."
        )


def _check_redis() -> None:
    if settings.REDIS_URL:
        import redis

        try:
            with redis.Redis.from_url(settings.REDIS_URL) as client:
                client.ping()
        except (redis.RedisError, TypeError, ValueError) as error:
            raise ImproperlyConfigured(f"Can't use the Redis at REDIS_URL: {error}") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0].rstrip(".")
        raise ImproperlyConfigured(
            f"Can't listen on {host} port {port}: {cause}. Choose another with --port or --host."
        ) from None


def _can_adopt(listener: socket.socket) -> bool:
    return listener.family == socket.AF_INET and sys.platform != "win32"


def _endpoint(listener: socket.socket) -> str:
    """Returns Twisted's endpoint for `listener`, or for its port if it can't be handed over."""
    host, port = listener.getsockname()[:2]
    if _can_adopt(listener):
        listener.setblocking(False)
        return f"fd:fileno={listener.detach()}"
    listener.close()
    interface = host.replace(":", r"\:")
    return f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"


def _raise_open_files_limit() -> None:
    if sys.platform != "win32":
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
