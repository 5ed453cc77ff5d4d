from functools import cached_property

from games.decks.entries import PairEntry
from games.decks.importing.placing import Places
from games.decks.importing.plan import Plan
from games.decks.reading.shapes import PAIRS
from games.models import Pack, WordPair
from rooms.contract.words import Text, ngettext


class PairPlan(Plan[PairEntry]):
    shape = PAIRS
    group_model = Pack

    def _consider(self, entry: PairEntry) -> None:
        if pack := self._places.claim(
            entry, entry.pack, for_children=entry.pack_for_children, retired=entry.pack_retired
        ):
            self.add(entry, new_pair(entry, pack))

    def _counted(self, count: int) -> Text:
        return ngettext("%(count)s pair", "%(count)s pairs", count)

    @cached_property
    def _places(self) -> Places[Pack]:
        return Places(self, Pack, WordPair.objects.values_list("key", "pack__name"))


def new_pair(entry: PairEntry, pack: Pack) -> WordPair:
    return WordPair(
        pack=pack,
        key=entry.key,
        word=entry.word,
        decoy=entry.decoy,
        word_also=entry.word_also,
        decoy_also=entry.decoy_also,
        hard_to_rhyme=entry.hard_to_rhyme,
        retired=entry.retired,
    )
