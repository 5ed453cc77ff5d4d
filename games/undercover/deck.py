"""Draws a game's word pair from the database, and counts how each pair fares."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from django.db.models import F

from games.decks.own_pairs import read_pairs
from games.models import WordPair, WordPairs
from games.seen import freshest_first, keys_in, keys_in_play
from games.spelling import pair_key, words_of
from games.undercover.moves import SetUp
from games.undercover.state import Finished, Pair, State, Word
from rooms.contract.moves import Refused
from rooms.contract.words import _

T = TypeVar("T")


def packs() -> dict[int, str]:
    playable = WordPair.objects.playable().order_by("pack__name")
    return dict(playable.values_list("pack", "pack__name").distinct())


def has_pairs(options: SetUp) -> bool:
    return bool(own_pairs(options)) or _chosen(options).exists()


def own_pairs(options: SetUp) -> list[tuple[str, str]]:
    return read_pairs(options.own_pairs) if options.own_pairs.strip() else []


def is_used_up(room: int, options: SetUp) -> bool:
    """Whether the room has been dealt every pair that these options allow."""
    if own := own_pairs(options):
        return {pair_key(*pair) for pair in own} <= set(keys_in(room))
    return not _chosen(options).exclude(key__in=keys_in(room)).exists()


def draw(room: int, options: SetUp, rng: Random) -> Pair:
    if own := own_pairs(options):
        word, decoy = _choose(room, [(pair, pair_key(*pair)) for pair in own], rng)
        return Pair(Word(word), Word(decoy))
    row = WordPair.objects.get(pk=_choose(room, _chosen(options).values_list("pk", "key"), rng))
    word_and_decoy = _word(row.word, row.word_also), _word(row.decoy, row.decoy_also)
    return Pair(*word_and_decoy, row.hard_to_rhyme, row.pk)


def count_result(before: State | None, after: Finished) -> None:
    """Adds a game's result to its pair's counts.

    Only the change is added, because "Count it" can reverse a result that was already counted.
    """
    was, now = _tallies(before), _tallies(after)
    changes = {name: F(name) + now[name] - was[name] for name in now}
    WordPair.objects.filter(pk=after.story.pair.id or 0).update(**changes)


def count_redeal(pair: Pair) -> None:
    WordPair.objects.filter(pk=pair.id or 0).update(redealt=F("redealt") + 1)


def _choose(room: int, keyed: Iterable[tuple[T, str]], rng: Random) -> T:
    """Returns the pair that the room has seen least, of those with no word at another table."""
    in_play = {word for key in keys_in_play(room) for word in words_of(key)}
    for pair, key in freshest_first(room, keyed, lambda each: [each[1]], rng):
        if in_play.isdisjoint(words_of(key)):
            return pair
    raise Refused(_("There are too few pairs for every table to have its own words. Add more."))


def _tallies(state: State | None) -> dict[str, int]:
    return {
        "civilian_wins": int(isinstance(state, Finished) and not state.undercovers_won),
        "undercover_wins": int(isinstance(state, Finished) and state.undercovers_won),
        "flagged": int(isinstance(state, Finished) and state.flagged),
    }


def _chosen(options: SetUp) -> WordPairs:
    playable = WordPair.objects.playable()
    return playable.filter(pack__in=options.packs) if options.packs else playable


def _word(text: str, also: str) -> Word:
    return Word(text, tuple(other.strip() for other in also.split("|") if other.strip()))
