"""Plays FAM's pure rules with a simple model of guessers.

Each Head remembers each identity in the list with a fixed chance, and every answer given so far.
They name one that they remember to a rival for whom it has not been ruled out, choosing among the
identities with the fewest rivals left. With none to try, their Family recalls one more for them.

`main` prints the figures in docs/rules.md, which gives the command.
"""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from games.fam import moves
from games.fam.state import Finished
from tests.games.fam.table import Table

RECALL = 0.7
SIZES = range(6, 16)
HOUSE_RULES = {
    "None": {},
    "The screen reads": {"screen_reads": True},
    "1 red herring": {"red_herrings": 1},
    "2 red herrings": {"red_herrings": 2},
    "3 red herrings": {"red_herrings": 3},
    "Typed guesses": {"typed_guesses": True},
    "All, with 3": {"screen_reads": True, "red_herrings": 3, "typed_guesses": True},
}


class Outcome(NamedTuple):
    """Seat 1 starts."""

    winner: int
    guesses: int


def play(table):
    rng, listed = table.rng, sorted(set(table.lock_in().read()))
    truth = table.state.cast.identities
    table.host.taps(moves.StartWith(table.ana))
    remembered = {
        seat: {name for name in listed if rng.random() < RECALL} - {own}
        for seat, own in truth.items()
    }
    wrong, unmasked, guesses = set(), set(), 0
    while not isinstance(table.state, Finished):
        guesser = table.turn
        rivals, names = table.state.rivals_of(guesser), remembered[guesser]
        tries = [
            [(r, name) for r in rivals if (r, name) not in wrong]
            for name in sorted(names - unmasked)
        ]
        if not any(tries):
            names.add(rng.choice(sorted(set(listed) - names - {truth[guesser]})))
            continue
        fewest = min(len(each) for each in tries if each)
        rival, name = rng.choice([pair for each in tries if len(each) == fewest for pair in each])
        guesses += 1
        if truth[rival] == name:
            unmasked.add(name)
            guesser.adopts(table.at(rival))
        else:
            wrong.add((rival, name))
            guesser.misses(table.at(rival))
    return Outcome(table.state.winners[0], guesses)


def simulate(players, games, **on):
    return [play(Table(players, seed=f"{players} {game} {on}", **on)) for game in range(games)]


def main(games=200):
    for title, on in HOUSE_RULES.items():
        for players in SIZES:
            outcomes = simulate(players, games, **on)
            wins = Counter(outcome.winner for outcome in outcomes)
            guesses = mean(outcome.guesses for outcome in outcomes)
            starter, luckiest = wins[1] / games, max(wins.values()) / games
            print(f"{title}, {players}: {guesses=:.1f} {starter=:.0%} {luckiest=:.0%}")
