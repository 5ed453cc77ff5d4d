"""Draws a game's word pair from the database, and counts how each pair fares."""

from functools import lru_cache
from random import Random

from django.db.models import F, QuerySet

from games import languages, seen
from games.decks.own import access, editing, lobby
from games.decks.own_pairs import read_pairs
from games.models import Kind, Pack, WordPair, WordPairs
from games.spelling import pair_key
from games.undercover.moves import SetUp
from games.undercover.sources import History, PairList, Source, WordList
from games.undercover.state import Finished, Pair, State, Word
from rooms.contract.moves import Refused
from rooms.contract.words import _

KINDS = (Kind.PAIRS, Kind.WORDS)


def packs(language: str = languages.ENGLISH) -> dict[int, str]:
    known = WordPair.objects.filter(known_in__in=languages.known_in(language))
    here = _stocked_with(known).filter(language=languages.of_decks(language))
    return dict(here.values_list("pk", "name"))


def languages_on_offer() -> dict[str, str]:
    stocked = _stocked_with(WordPair.objects.all())
    return languages.on_offer(set(stocked.values_list("language", flat=True)))


def _stocked_with(pairs: WordPairs) -> QuerySet[Pack]:
    """Returns the packs in play. As one query, it takes PostgreSQL a second on new tables."""
    ids = list(pairs.filter(retired=False).values_list("pack", flat=True).distinct())
    return Pack.objects.filter(pk__in=ids, retired=False)


def has_pairs(room: int, options: SetUp) -> bool:
    if not _brings_words(options):
        return _chosen(options).exists()
    return not all(source.is_used_up(History((), ())) for source in _sources(room, options))


def own_pairs(options: SetUp) -> list[tuple[str, str]]:
    return list(_read_once(options.own_pairs))


@lru_cache(maxsize=128)
def _read_once(typed: str) -> tuple[tuple[str, str], ...]:
    """A lobby needs them whenever it is loaded, and a long list takes 15 ms to read."""
    return tuple(read_pairs(typed))


def is_used_up(room: int, options: SetUp) -> bool:
    """Whether the room has been dealt every pair that these options allow."""
    if not _brings_words(options):
        return not _chosen(options).exclude(key__in=seen.keys_in(room)).exists()
    history = _history(room)
    return all(source.is_used_up(history) for source in _sources(room, options))


def draw(room: int, options: SetUp, rng: Random) -> Pair:
    """Returns the freshest pair. Each own deck is as likely to give it as all the packs are."""
    sources, history = _sources(room, options), _history(room)
    if all(source.is_used_up(history) for source in sources):
        seen.start_again(room, lambda key: any(source.holds(key) for source in sources))
        history = _history(room)
    offers = [offer for source in sources if (offer := source.offer(history, rng))]
    if not offers:
        raise Refused(_("There are too few pairs for every table to have its own words. Add more."))
    editing.mark_used(access.chosen_in(room, KINDS, options.decks))
    fewest = min(offer.times_seen for offer in offers)
    freshest = [offer.pair for offer in offers if offer.times_seen == fewest]
    return rng.choice(freshest) if len(freshest) > 1 else freshest[0]


def count_result(before: State | None, after: Finished) -> None:
    """Adds a game's result to its pair's counts.

    Only the change is added, because "Count it" can reverse a result that was already counted.
    """
    was, now = _tallies(before), _tallies(after)
    changes = {name: F(name) + now[name] - was[name] for name in now}
    WordPair.objects.filter(pk=after.story.pair.id or 0).update(**changes)


def count_redeal(pair: Pair) -> None:
    WordPair.objects.filter(pk=pair.id or 0).update(redealt=F("redealt") + 1)


def _brings_words(options: SetUp) -> bool:
    return bool(options.own_pairs.strip() or options.decks or options.chip_in)


def _history(room: int) -> History:
    return History(seen.keys_in(room), seen.keys_in_play(room))


def _sources(room: int, options: SetUp) -> list[Source]:
    language = languages.of_decks(options.language)
    sources: list[Source] = [
        (WordList if deck.kind == Kind.WORDS else PairList).of(editing.rows_in(deck), deck.language)
        for deck in access.chosen_in(room, KINDS, options.decks)
    ]
    if typed := own_pairs(options):
        sources.append(PairList.of([(*pair, pair_key(*pair)) for pair in typed], language))
    if options.chip_in:
        sources.append(PairList.of(lobby.chipped_in(room, options, KINDS), language))
    return [*sources, _packs(options)] if options.mix_in or not sources else sources


def _packs(options: SetUp) -> PairList:
    ids = dict(_chosen(options).values_list("key", "pk"))

    def fetch(key: str) -> Pair:
        row = WordPair.objects.get(pk=ids[key])
        word_and_decoy = _word(row.word, row.word_also), _word(row.decoy, row.decoy_also)
        return Pair(
            *word_and_decoy, row.hard_to_rhyme, row.pk, languages.of_decks(options.language)
        )

    return PairList(list(ids), fetch)


def _tallies(state: State | None) -> dict[str, int]:
    return {
        "civilian_wins": int(isinstance(state, Finished) and not state.undercovers_won),
        "undercover_wins": int(isinstance(state, Finished) and state.undercovers_won),
        "flagged": int(isinstance(state, Finished) and state.flagged),
    }


def _chosen(options: SetUp) -> WordPairs:
    """Returns the pairs of the ticked packs, or else the usual mix, or else the children's."""
    playable = WordPair.objects.for_a_room_in(options.language)
    if options.packs:
        return playable.filter(pack__in=options.packs)
    usual = playable.filter(pack__opt_in=False, pack__for_children=False)
    return usual if usual.exists() else playable.filter(pack__opt_in=False)


def _word(text: str, also: str) -> Word:
    return Word(text, tuple(other.strip() for other in also.split("|") if other.strip()))
