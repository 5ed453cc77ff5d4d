"""The house rule "Red herrings": identities that nobody chose are read among the rest."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.fam.state import Card, Reading
from games.spelling import fold

COUNTS = range(4)


def set_aside(
    cards: Sequence[Card], players: int, herrings: int, rng: Random
) -> tuple[Sequence[Card], tuple[Card, ...]]:
    """Returns the cards to deal from, and one for each red herring, as far as the deck allows.

    They are drawn from among the players' own. Taken from behind those, they would be the first
    that a room had seen before, which would give them away.
    """
    if not herrings:
        return cards, ()
    wanted = cards[: players + herrings]
    drawn = rng.sample(wanted, len(wanted))
    return [*drawn[:players], *cards[len(drawn) :]], tuple(drawn[players:])


def mix_in(state: Reading, cards: Sequence[Card], rng: Random) -> Reading:
    """Draws the red herrings from `cards`, leaving out any name that a player has written in."""
    taken = {fold(identity) for identity in state.cast.identities.values()}
    names = [row.identity for card in cards for row in card.rows if fold(row.identity) not in taken]
    herrings = rng.sample(names, min(state.cast.house_rules.red_herrings, len(names)))
    order = [*state.order, *range(-len(herrings), 0)]
    rng.shuffle(order)
    return replace(
        state, cast=replace(state.cast, red_herrings=tuple(herrings)), order=tuple(order)
    )
