from games.decks.entries import PairEntry
from games.decks.importing.groups import Groups, Places
from games.decks.importing.plan import Importer, Plan
from games.decks.reading.shapes import PAIRS
from games.models import Pack, WordPair
from rooms.contract.words import ngettext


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


def _fill(plan: Plan, into: str) -> None:
    packs = Groups(Pack, plan, into)
    places = Places(plan, WordPair.objects.values_list("key", "pack__name"))
    entries: list[PairEntry] = plan.reading.entries
    for entry in entries:
        with plan.row(entry.line):
            pack = packs.get(
                entry.pack, for_children=entry.pack_for_children, retired=entry.pack_retired
            )
            if places.claim(entry, pack.name):
                plan.add(entry, new_pair(entry, pack))


IMPORTER = Importer(
    PAIRS, _fill, lambda count: ngettext("%(count)s pair", "%(count)s pairs", count)
)
