"""The kinds of deck from which Undercover draws a pair: lists of pairs, and lists of words."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol

from games.spelling import words_of
from games.undercover.state import Pair, Word

_LONG_LIST, _SAMPLE = 2000, 100


class History:
    """How often a room has had each pair and each word, and which words other tables hold now."""

    def __init__(self, dealt: Iterable[str], in_play: Iterable[str]) -> None:
        self.pairs = Counter(key for key in dealt if len(words_of(key)) == 2)
        self.words = Counter(word for key in self.pairs.elements() for word in words_of(key))
        self.in_play = {word for key in in_play for word in words_of(key)}


class Offer(NamedTuple):
    """A source's freshest pair, and how often the room has had it."""

    times_seen: int
    pair: Pair


class Source(Protocol):
    def is_used_up(self, history: History) -> bool: ...

    def holds(self, pair_key: str) -> bool: ...

    def offer(self, history: History, rng: Random) -> Offer | None:
        """Returns the freshest pair with no word at another table, if there is one."""


@dataclass(frozen=True)
class PairList:
    """Pairs by their keys. `fetch` reads a whole pair, so that only the one drawn need be read."""

    keys: Sequence[str]
    fetch: Callable[[str], Pair]

    @classmethod
    def of(cls, rows: Iterable[tuple[str, str, str]], language: str) -> "PairList":
        pairs = {key: Pair(Word(word), Word(decoy), language=language) for word, decoy, key in rows}
        return cls(list(pairs), pairs.__getitem__)

    def is_used_up(self, history: History) -> bool:
        return all(key in history.pairs for key in self.keys)

    def holds(self, pair_key: str) -> bool:
        return pair_key in self._key_set

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    def offer(self, history: History, rng: Random) -> Offer | None:
        def staleness(key: str) -> tuple[int, int]:
            return history.pairs[key], max(history.words[word] for word in words_of(key))

        # A deal holds SQLite's write lock, and a few pairs of a long list nearly always will do.
        if len(self.keys) > _LONG_LIST:
            for key in rng.sample(self.keys, _SAMPLE):
                if staleness(key) == (0, 0) and history.in_play.isdisjoint(words_of(key)):
                    return Offer(0, self.fetch(key))
        shuffled = list(self.keys)
        rng.shuffle(shuffled)
        free = [key for key in shuffled if history.in_play.isdisjoint(words_of(key))]
        if not free:
            return None
        key = min(free, key=staleness)
        return Offer(history.pairs[key], self.fetch(key))


@dataclass(frozen=True)
class WordList:
    """Single words by their keys. The Decoy's word is another from the list."""

    words: Mapping[str, Word]
    language: str

    @classmethod
    def of(cls, rows: Iterable[tuple[str, str, str]], language: str) -> "WordList":
        return cls({key: Word(word, meaning=meaning) for word, meaning, key in rows}, language)

    def is_used_up(self, history: History) -> bool:
        return sum(key not in history.words for key in self.words) < 2

    def holds(self, pair_key: str) -> bool:
        return any(word in self.words for word in words_of(pair_key))

    def offer(self, history: History, rng: Random) -> Offer | None:
        free = [key for key in self.words if key not in history.in_play]
        if len(free) < 2:
            return None
        rng.shuffle(free)
        word, decoy = sorted(free, key=history.words.__getitem__)[:2]
        pair = Pair(self.words[word], self.words[decoy], hard_to_rhyme=True, language=self.language)
        return Offer(history.words[decoy], pair)
