from collections import Counter
from random import Random

import pytest

from games.undercover import moves
from games.undercover.screens.cork_board import CorkBoard, cork_board
from rooms.contract.table import Person

PEOPLE = {seat: Person(seat, f"P{seat}", 0) for seat in range(1, 21)}


def votes_shown(table):
    (board,) = table.tv.sees(CorkBoard)
    return {each.person.seat: each.suspect.seat for each in board.photographs if each.suspect}


def test_the_board_shows_every_vote_and_keeps_them_for_a_caught_undercover(phones):
    phones.all_vote(5, 1, 1, 1, 2)
    assert votes_shown(phones) == {1: 5, 2: 1, 3: 1, 4: 1, 5: 2}
    phones.host.taps(moves.VoteOut(phones.ana))
    phones.eve.leaves()
    assert votes_shown(phones) == {1: 5, 2: 1, 3: 1, 4: 1, 5: 2}


def boards(players):
    """Yields the boards for many ways that a vote could go, from unanimous to all level."""
    seats, rng = range(1, players + 1), Random(players)
    ballots = [{seat: seat % players + 1 for seat in seats}]
    for suspects in (2, 2, 3, 3, 4, 6, players) * 5:
        ballots.append({s: rng.choice([o for o in seats[:suspects] if o != s]) for s in seats})
    for votes in ballots:
        counts = Counter(votes.values())
        leaders = [seat for seat in seats if counts[seat] == max(counts.values())]
        yield cork_board(seats, votes, leaders, PEOPLE)


@pytest.mark.parametrize("players", range(3, 21))
def test_each_photograph_has_its_own_place_and_each_string_joins_the_right_two(players):
    for board in boards(players):
        pinned = {each.person.seat: each for each in board.photographs}
        assert len(pinned) == len({each.place[:2] for each in pinned.values()}) == players
        assert board.columns <= 10
        for voter in (each for each in board.photographs if each.string):
            string, suspect = voter.string, pinned[voter.suspect.seat]
            across = float(string.path.split()[-2])
            start = string.x / 100 * board.columns, string.y / 100 * board.rows
            assert start == pytest.approx(voter.place[:2], abs=0.02)
            end = (string.x + across) / 100 * board.columns
            assert suspect.accused
            assert abs(end - suspect.place.x) == pytest.approx(0.8, abs=0.02)


@pytest.mark.parametrize("players", range(3, 21))
def test_a_string_passes_only_those_who_voted_the_same_way(players):
    for board in boards(players):
        pinned = {each.person.seat: each for each in board.photographs}
        accused = [each.person for each in board.photographs if each.accused]
        for voter in board.photographs:
            if len(accused) <= 2 and not voter.accused:
                assert bool(voter.string) == (voter.suspect in accused)
            if voter.string:
                left, right = sorted((voter.place.x, pinned[voter.suspect.seat].place.x))
                passed = [each for each in board.photographs if left < each.place.x < right]
                assert all(each.suspect == voter.suspect for each in passed)
