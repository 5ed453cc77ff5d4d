import re
import subprocess
import sys

import pytest

from tests.bots import Unplayable, play_game
from tests.support.server import ROOT, Server, free_port


def playtest(url, game, players):
    command = [sys.executable, "-m", "tests.bots", "--url", url]
    command += ["--game", game, "--players", str(players)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_fifteen_bots_play_fam_and_the_winner_is_printed(server):
    run = playtest(server.url, "fam", 15)
    assert run.returncode == 0, run.stderr
    assert re.search(r"Bot \d+’s Family wins!", run.stdout)


@pytest.mark.parametrize(
    "on",
    [{"screen_reads": ["on"]}, {"red_herrings": "3"}, {"typed_guesses": ["on"]}],
    ids=lambda on: next(iter(on)),
)
def test_bots_play_fam_with_a_house_rule(server, on):
    assert play_game(server.url, "fam", 6, options=on, seed=1).winner.endswith("Family wins!")


def test_fifteen_bots_play_undercover(server):
    result = play_game(server.url, "undercover", 15, seed=1)
    assert result.winner in ("The Civilians win!", "The Undercovers win!")


def test_bots_play_undercover_with_one_typist_ghosts_and_lovers(server):
    on = {"typist": "2", "ghosts": ["on"], "lovers": ["on"], "last_round": "2"}
    assert play_game(server.url, "undercover", 6, options=on, seed=1).winner.endswith("win!")


@pytest.mark.parametrize("players", [1, 99])
def test_an_impossible_table_gets_one_line(server, players):
    run = playtest(server.url, "fam", players)
    assert run.returncode == 1
    assert re.fullmatch(rf"playtest: {players} can’t play FAM: it is for .* players.\n", run.stderr)


def test_a_server_that_is_down_gets_one_line():
    run = playtest(f"http://127.0.0.1:{free_port()}", "fam", 6)
    assert run.returncode == 1
    assert re.fullmatch(r"playtest: No server answers at .*\n", run.stderr)


def test_bots_give_up_on_a_server_that_never_comes_back(data_dir):
    with Server(data_dir) as server, pytest.raises(Unplayable, match=r"Stuck after \d+ moves"):
        play_game(server.url, between_moves=lambda count: server.kill(), patience=3)


def test_bots_move_on_to_an_address_that_answers(server):
    result = play_game([f"http://127.0.0.1:{free_port()}", server.url], "fam", 6, seed=1)
    assert result.winner.endswith("Family wins!")
