"""The `parlour` command: the server, or any management command."""

import argparse
import os
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def main() -> None:
    arguments = _parser().parse_args()
    command = _lift_data_dir(arguments)
    if arguments.data_dir:
        os.environ["PARLOUR_DATA_DIR"] = arguments.data_dir
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        if command:
            _manage(command)
        else:
            from config.serving import serve

            serve(arguments.host, arguments.port, arguments.workers)
    except ImproperlyConfigured as error:
        sys.exit(f"parlour: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour", description="Serves Parlour, or runs a management command (try: help)."
    )
    parser.add_argument("--version", action="version", version=f"parlour {_version()}")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--workers", type=int, default=1, help="processes; several need REDIS_URL")
    parser.add_argument(
        "--data-dir", help="default: PARLOUR_DATA_DIR, or the platform's usual place"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help="a command and its arguments")
    return parser


def _lift_data_dir(arguments: argparse.Namespace) -> list[str]:
    """--data-dir may follow the command as well as come before it."""
    parser = argparse.ArgumentParser(prog="parlour", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    return parser.parse_known_args(arguments.command, arguments)[1]


def _manage(command: list[str]) -> None:
    from django.core.management import execute_from_command_line

    from config.preparing import prepare

    prepare()
    execute_from_command_line(["parlour", *command])


def _version() -> str:
    """A clone is run without being installed."""
    package = Path(__file__).parent
    if (package / "templates").is_dir():
        return version("parlour")
    project = tomllib.loads(package.with_name("pyproject.toml").read_text(encoding="utf-8"))
    return str(project["project"]["version"])
