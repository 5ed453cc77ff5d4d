"""`make playtest`: bots play one whole game against a running server."""

import argparse
import sys

import httpx

from tests.bots import Unplayable, play_game


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bots", description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--game", choices=["fam", "undercover"], default="fam")
    parser.add_argument("--players", type=int, default=8)
    arguments = parser.parse_args()
    try:
        httpx.get(arguments.url, trust_env=False)
    except (httpx.TransportError, httpx.InvalidURL) as error:
        sys.exit(f"playtest: No server answers at {arguments.url} ({error}). Try `make run`.")
    try:
        result = play_game(arguments.url, arguments.game, arguments.players)
    except Unplayable as error:
        sys.exit(f"playtest: {error}")
    print(f"Room {result.code}, {result.moves} moves: {result.winner}")


if __name__ == "__main__":
    main()
