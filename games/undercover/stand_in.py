"""Plays a seat of Undercover for someone who is learning alone, from that seat's screen.

A stand-in knows no meanings, so its clues are true facts about its word's spelling. It suspects
whoever gives one that is false of its own word, or only echoes a letter already given, as it does
itself when it has no word.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from random import Random
from string import ascii_uppercase

import regex
from anyascii import anyascii
from django.utils.translation import get_language

from games.spelling import fold
from games.undercover import moves
from games.undercover.screens.house.parts import ClueLine, Statement
from rooms.api import plain
from rooms.contract.parts import Screen, Secret, Tap
from rooms.contract.stand_ins import Intent, Memory, StandIns, offered, shown
from rooms.contract.table import Seat
from rooms.contract.words import _, ngettext

_COMMON_LETTERS = {"ar": "المريبتن"}
_COMMON_LATIN_LETTERS = "EARTONIS"
_LETTERS = ascii_uppercase + "".join(map(chr, range(ord("ء"), ord("ي") + 1)))
_MOST_LETTERS = 40
_FALSE, _SILENT, _ECHO = 3, 2, 1  # How suspicious each kind of clue is.

Facts = Mapping[str, str]  # Each clue, and the letter or the length that it gives away.


def decide(screen: Screen, memory: Memory, rng: Random) -> Intent | None:
    if offered(screen, moves.GotIt):
        return Intent(moves.GotIt(), 0.8)
    if offered(screen, moves.Clue):
        return Intent(moves.Clue(_clue(screen, rng)), 2.5)
    if votes := offered(screen, moves.Vote):
        if any(tap.look == "chosen" for tap in shown(screen, Tap)):
            return None
        suspicion = _suspicion(screen)
        return Intent(max(votes, key=lambda vote: (suspicion[vote.suspect], rng.random())), 0.8)
    if offered(screen, moves.ConfirmGuess):
        return Intent(moves.ConfirmGuess(), 1)
    if offered(screen, moves.TypeGuess):
        # Its only hope is a clue in the learner's own words, which may have said too much.
        own_words = [clue for _seat, clue in _clues(screen) if clue and not _gives_away(clue)]
        return Intent(moves.TypeGuess(own_words[-1] if own_words else plain(_("No idea"))), 4)
    return None


def host(screen: Screen) -> Intent | None:
    """Takes the step that the room page offers as its main one, after time to read the screen."""
    for tap in shown(screen, Tap):
        if tap.look == "main" and isinstance(tap.move, moves.CallVote):
            return Intent(tap.move, 3)
        if isinstance(tap.move, moves.VoteAgain | moves.VoteOut):
            return Intent(tap.move, 4.5)
    return None


def _clue(screen: Screen, rng: Random) -> str:
    said = [clue for _seat, clue in _clues(screen)]
    known = set(map(_gives_away, said))
    if word := _word(screen):
        facts = _facts(word)
        fresh = [clue for clue in facts if facts[clue] not in known]
        return rng.choice(fresh or list(facts))
    letters = sorted(each for each in known if each.isalpha())
    echoes = [_has(letter) for letter in letters if _has(letter) not in said]
    common = _COMMON_LETTERS.get(get_language(), _COMMON_LATIN_LETTERS)
    risks = [_has(letter) for letter in common if _has(letter) not in said]
    return rng.choice(echoes or risks or said)


def _suspicion(screen: Screen) -> Counter[Seat]:
    word, known = _word(screen), set[str]()
    suspicion: Counter[Seat] = Counter()
    for seat, clue in _clues(screen):
        given = _gives_away(clue)
        if not clue:
            suspicion[seat] += _SILENT
        elif given and word and fold(clue) not in map(fold, _facts(word)):
            suspicion[seat] += _FALSE
        elif given and given in known:
            suspicion[seat] += _ECHO
        known.add(given)
    return suspicion


def _clues(screen: Screen) -> list[tuple[Seat, str]]:
    """Returns the clues on the screen by round, in this round's speaking order. A pass is ""."""
    lines = [
        (line, slip.person.seat)
        for slip in shown(screen, Statement)
        for line in slip.parts
        if isinstance(line, ClueLine) and line.kind != "awaited"
    ]
    return [(seat, line.text) for line, seat in sorted(lines, key=lambda each: each[0].round)]


def _word(screen: Screen) -> str:
    """Returns the letters of the word on the card, or "" for an Undercover.

    Chinese is spelt in pinyin, since one character would be half of the word.
    """
    secret = shown(screen, Secret)[0].secret
    if not isinstance(secret, str):
        return ""
    return fold(regex.sub(r"\p{Han}+", lambda han: anyascii(han[0]), secret)).upper()


def _facts(word: str) -> Facts:
    return {
        plain(_("Starts with %(letter)s", letter=word[0])): word[0],
        plain(_("Ends in %(letter)s", letter=word[-1])): word[-1],
        plain(ngettext("%(count)s letter", "%(count)s letters", len(word))): str(len(word)),
        **{_has(letter): letter for letter in word},
    }


def _has(letter: str) -> str:
    return plain(_("Has the letter %(letter)s", letter=letter))


def _gives_away(clue: str) -> str:
    """Returns the letter or the length that a clue states, or "" for any other kind of clue."""
    return _every_fact(get_language()).get(fold(clue), "")


@cache
def _every_fact(active_language: str) -> Facts:
    words = (*_LETTERS, *("A" * length for length in range(1, _MOST_LETTERS)))
    return {fold(clue): given for word in words for clue, given in _facts(word).items()}


STAND_INS = StandIns(
    players=5,
    options=moves.SetUp(
        typed_clues=True, no_charades=True, no_rhyming_word=True, no_verb_round=True
    ),
    tip=_("Their clues are all about spelling. Yours can be about anything."),
    decide=decide,
    host=host,
)
