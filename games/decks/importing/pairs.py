"""Plans an import of word pairs."""

from collections.abc import Callable
from functools import cache, cached_property

from games.decks.entries import PairEntry
from games.decks.importing.placing import Places
from games.decks.importing.plan import Plan
from games.decks.parsing.shapes import PAIRS
from games.models import Pack, WordPair
from games.spelling import fold
from rooms.contract.words import Text, ngettext


class PairPlan(Plan[PairEntry]):
    shape = PAIRS
    group_model = Pack

    def _consider(self, entry: PairEntry) -> None:
        places = self._places_in(self.language_of(entry))
        if pack := places.claim(
            entry,
            entry.pack,
            for_children=entry.pack_for_children,
            opt_in=entry.pack_opt_in,
            retired=entry.pack_retired,
        ):
            self.add(entry, new_pair(entry, pack))
        elif stored := self._unmatched.pop((places.group_for(entry.pack).pk, entry.key), None):
            self._compare_with(entry, stored)

    def _compare_with(self, entry: PairEntry, stored: WordPair) -> None:
        values = {"word": entry.word, "decoy": entry.decoy}
        if fold(entry.word) != fold(stored.word):  # Swapped: each word keeps its other names.
            values |= {"word_also": stored.decoy_also, "decoy_also": stored.word_also}
        values |= self.given(
            word_also=entry.word_also,
            decoy_also=entry.decoy_also,
            hard_to_rhyme=entry.hard_to_rhyme,
            known_in=entry.known_in,
            retired=entry.retired,
        )
        self.compare(entry, stored, values)

    @cached_property
    def _unmatched(self) -> dict[tuple[int, str], WordPair]:
        """The stored pairs that no row of the list has matched yet, by pack and key."""
        return {(row.pack_id, row.key): row for row in WordPair.objects.select_related("pack")}

    def _counted(self, count: int) -> Text:
        return ngettext("%(count)s pair", "%(count)s pairs", count)

    @cached_property
    def _places_in(self) -> Callable[[str], Places[Pack]]:
        return cache(self._read_places)

    def _read_places(self, language: str) -> Places[Pack]:
        stored = WordPair.objects.filter(pack__language=language)
        return Places(self, Pack, language, stored.values_list("key", "pack__name"))


def new_pair(entry: PairEntry, pack: Pack) -> WordPair:
    return WordPair(
        pack=pack,
        key=entry.key,
        word=entry.word,
        decoy=entry.decoy,
        word_also=entry.word_also,
        decoy_also=entry.decoy_also,
        hard_to_rhyme=entry.hard_to_rhyme,
        known_in=entry.known_in,
        retired=entry.retired,
    )
