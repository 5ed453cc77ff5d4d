"""The `parlour` command, which starts the server or runs a management command."""

import argparse
import gc
import os
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def main() -> None:
    # Start-up makes little garbage, yet by default the GC would take a sixth of its time.
    gc.set_threshold(50_000)
    arguments = _arguments()
    if arguments.data_dir:
        os.environ["PARLOUR_DATA_DIR"] = arguments.data_dir
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        if arguments.command:
            _manage(arguments.command)
        else:
            _serve(arguments.host, arguments.port, arguments.workers, arguments.graceful_timeout)
    except ImproperlyConfigured as error:
        sys.exit(f"parlour: {error}")


def _arguments() -> argparse.Namespace:
    anywhere = argparse.ArgumentParser(prog="parlour", add_help=False, allow_abbrev=False)
    anywhere.add_argument(
        "--data-dir", help="default: PARLOUR_DATA_DIR, or the platform's usual place"
    )
    parser = argparse.ArgumentParser(
        prog="parlour",
        description="Serves Parlour, or runs a management command (try: help).",
        parents=[anywhere],
    )
    parser.add_argument("--version", action="version", version=f"parlour {_version()}")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--workers", type=int, default=1, help="processes; several need REDIS_URL")
    parser.add_argument(
        "--graceful-timeout",
        type=int,
        default=0,
        metavar="SECONDS",
        help="on SIGTERM, take up to this long to hand sockets to other workers",
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help="a command and its arguments")
    arguments = parser.parse_args()
    _, arguments.command = anywhere.parse_known_args(arguments.command, arguments)
    return arguments


def _serve(host: str, port: int, workers: int, drain_seconds: int) -> None:
    from config.data_dir import open_data_dir

    open_data_dir()
    try:
        from config.server.run import serve

        serve(host, port, workers, drain_seconds)
    except KeyboardInterrupt:  # Only during start-up: after that, Daphne handles Ctrl-C.
        sys.exit("parlour: Stopped while starting. The next start finishes the job.")


def _manage(command: list[str]) -> None:
    from django.core.management import execute_from_command_line

    from config.commands import find_data
    from config.server.migrate import prepare

    if find_data(command):
        prepare()
    execute_from_command_line(["parlour", *command])


def _version() -> str:
    """Returns the installed version or, in a clone, the one in pyproject.toml."""
    package = Path(__file__).parent
    if (package / "templates").is_dir():
        return version("parlour")
    project = tomllib.loads(package.with_name("pyproject.toml").read_text(encoding="utf-8"))
    return str(project["project"]["version"])
