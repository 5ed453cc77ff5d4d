"""Plays a seat of FAM for someone who is learning alone, from that seat's screens and no more.

A stand-in remembers the names that the screen read, and each typed guess. It answers honestly.
"""

from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import product
from random import Random

from games.fam import moves
from games.fam.rules.choosing import FEWEST, ROWS
from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.screens.house_rules.typed_guesses import SpeechBubble
from games.fam.screens.parts import Street
from games.spelling import fold
from rooms.contract.parts import Screen, Secret
from rooms.contract.stand_ins import Intent, Memory, Noted, StandIns, offered, shown
from rooms.contract.table import Person, Seat
from rooms.contract.words import _

_CLOSE_ENOUGH = 0.75
_SHORTEST_SURNAME = 4


def remember(screen: Screen, memory: Memory) -> Memory:
    seen = [Noted(each.says) for each in shown(screen, Billboard) if isinstance(each.says, str)]
    for bubble in shown(screen, SpeechBubble):
        if name := meant(bubble.guess, _names(memory)):
            seen.append(Noted(name, (bubble.guesser.seat, bubble.asked.seat)))
    return (*(each for each in memory if each not in seen), *seen)


def decide(screen: Screen, memory: Memory, rng: Random) -> Intent | None:
    if offered(screen, moves.LockIn):
        return Intent(moves.LockIn(rng.randrange(ROWS)), 0.8)
    if asks := offered(screen, moves.Ask):
        head, _name = _best_guess(screen, memory, [each.head for each in asks], rng)
        return Intent(moves.Ask(head), 1.5)
    if offered(screen, moves.TypeGuess):
        asked = [each.seat for _key, each in screen.prompt.title.values if isinstance(each, Person)]
        _head, name = _best_guess(screen, memory, asked, rng)
        return Intent(moves.TypeGuess(name), 1)
    if offered(screen, moves.Answer):
        mine = _identity(screen)
        guesses = (
            meant(each.guess, [mine, *_names(memory)]) for each in shown(screen, SpeechBubble)
        )
        return Intent(moves.Answer(mine in guesses), 2.5)
    return None


def host(screen: Screen) -> Intent | None:
    """Keeps the game moving, and gives the first turn to the first seat, which is the learner's."""
    if offered(screen, moves.EveryoneHere):
        return Intent(moves.EveryoneHere(), 0.5)
    if offered(screen, moves.ReadNext):
        has_begun = any(each.position is not None for each in shown(screen, Billboard))
        return Intent(moves.ReadNext(), 2.2 if has_begun else 4)
    if starts := offered(screen, moves.StartWith):
        return Intent(starts[0], 1.5)
    if offered(screen, moves.SkipGather):
        return Intent(moves.SkipGather(), 2.5)
    return None


def meant(typed: str, names: Iterable[str]) -> str | None:
    """Returns the name that `typed` is nearest to, forgiving a slip or a surname alone."""

    def nearness(name: str) -> tuple[float, ...]:
        words = (word for word in name.split() if len(word) >= _SHORTEST_SURNAME)
        ratios = [SequenceMatcher(None, fold(typed), fold(each)).ratio() for each in (name, *words)]
        return max(ratios), ratios[0]

    nearest = max(names, key=nearness, default=None)
    return nearest if nearest and nearness(nearest)[0] >= _CLOSE_ENOUGH else None


def _best_guess(screen: Screen, memory: Memory, asked: list[Seat], rng: Random) -> tuple[Seat, str]:
    """Returns the likeliest of the guesses that could be put to one of `asked`.

    Nothing is ruled out for good, since the learner may have bluffed or answered wrongly.
    """
    heads = {each.head.person.seat for street in shown(screen, Street) for each in street.families}
    guesses = [each for each in memory if each.seats]
    last_about = {each.seats[1]: each.text for each in guesses}
    placed = {_identity(screen), *(name for s, name in last_about.items() if s not in heads)}
    denied = {(each.seats[1], each.text) for each in guesses}
    unlikely = denied | {(each.seats[0], each.text) for each in guesses}  # Few guess their own.
    names = _names(memory) or [_identity(screen)]
    possible = set(product(heads, set(names) - placed)) - unlikely
    ways = Counter(each for guess in possible for each in guess)

    def doubt(guess: tuple[Seat, str]) -> tuple[float, ...]:
        fewest = min(ways[each] for each in guess)
        return guess in denied, guess not in possible, guess[1] in placed, fewest, rng.random()

    return min(product(asked, names), key=doubt)


def _names(memory: Memory) -> list[str]:
    return [each.text for each in memory if not each.seats]


def _identity(screen: Screen) -> str:
    return str(shown(screen, Secret)[0].secret)


STAND_INS = StandIns(
    players=FEWEST,
    options=moves.SetUp(screen_reads=True, typed_guesses=True),
    tip=_("They remember well and answer honestly. A surname will do as a guess."),
    decide=decide,
    host=host,
    remember=remember,
)
