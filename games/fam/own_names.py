"""Makes cards from the names that a host's decks hold and that players chip in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.decks.own import access, editing, lobby
from games.fam.moves import SetUp
from games.fam.state import Card, Row
from games.models import Kind
from games.spelling import fold
from rooms.api import plain
from rooms.contract.words import _

KINDS = (Kind.IDENTITIES,)
_MOST_MIXED_IN = 2  # On each card.


def names(room: int, options: SetUp) -> Mapping[str, Row] | None:
    """Returns each name by its key, or None if these options bring none of their own."""
    decks = access.chosen_in(room, KINDS, options.decks)
    if not decks and not options.chip_in:
        return None
    lists = [(deck.name, editing.rows_in(deck)) for deck in decks]
    lists.append((plain(_("Chipped in")), lobby.chipped_in(room, options, KINDS)))
    return {row.key: Row(title, row.first) for title, rows in lists for row in rows}


def as_cards(rows: Sequence[Row], size: int) -> list[Card]:
    return [Card(tuple(rows[n : n + size]), own=True) for n in range(0, len(rows) - size + 1, size)]


def mixed_into(cards: Sequence[Card], rows: Sequence[Row], first: int) -> list[Card]:
    """Swaps own names evenly into the `first` cards, which are the ones that will be dealt."""
    on_cards = {fold(row.identity) for card in cards for row in card.rows}
    new = [row for row in rows if fold(row.identity) not in on_cards][: first * _MOST_MIXED_IN]
    mixed = list(cards)
    for place, card in enumerate(cards[:first]):
        theirs = new[place::first]
        # Each card loses different rows, so that no category goes missing from the game.
        turned = [card.rows[(place + n) % len(card.rows)] for n in range(len(card.rows))]
        mixed[place] = replace(card, rows=(*theirs, *turned[len(theirs) :]))
    return mixed
