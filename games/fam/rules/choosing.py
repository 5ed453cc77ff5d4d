"""The rules for dealing cards and choosing an identity."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.fam import moves
from games.fam.state import Card, Choosing, Hand, State, Timer
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Seat
from rooms.contract.typed import tidy
from rooms.contract.words import _

FEWEST, MOST = 6, 15
ROWS = 5
LONGEST_WRITE_IN = 40


def card_size(names: int, cards: int) -> int:
    """Returns how many names go on each card, when there may be too few to fill them."""
    return max(1, min(ROWS, names // max(cards, 1)))


def deal(
    cards: Sequence[Card], seats: Sequence[Seat], timer: Timer, challenge: str | None, rng: Random
) -> Choosing:
    """Gives each player a card.

    Its rows are shuffled, so that a neighbour learns nothing from where a thumb lands.
    """
    cards = [replace(card, rows=tuple(rng.sample(card.rows, len(card.rows)))) for card in cards]
    hands = {seat: Hand(card) for seat, card in zip(seats, cards[: len(seats)], strict=True)}
    return Choosing(timer, hands, tuple(cards[len(seats) :]), challenge)


def admit(state: State, seat: Seat) -> State:
    """Deals a latecomer in. If no card is left, they get an empty one and write their own."""
    if not isinstance(state, Choosing) or seat in state.hands or len(state.hands) >= MOST:
        return state
    card = state.spare[0] if state.spare else Card()
    return _holding(replace(state, spare=state.spare[1:]), seat, Hand(card))


def choose(state: Choosing, seat: Seat, move: Move) -> Choosing:
    """Applies one player's move to their hand.

    Two players may write in the same name, because refusing the second would give the first away.
    """
    card = state.hands[seat].card
    match move:
        case moves.LockIn(row):
            if row is None or row not in range(len(card.rows)):
                raise Refused(_("Pick one of the names first."))
            return _holding(state, seat, Hand(card, card.rows[row].identity))
        case moves.WriteIn(identity):
            return _holding(state, seat, Hand(card, tidy(identity, most=LONGEST_WRITE_IN)))
        case moves.ChangeMind():
            return _holding(state, seat, Hand(card))
        case moves.NewCard():
            if not state.spare:
                raise Refused(_("There are no more cards. Write your own instead."))
            spare = returned(state.spare[1:], card)
            return _holding(replace(state, spare=spare), seat, Hand(state.spare[0]))
    raise not_now()


def returned(spare: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Returns the spare cards with `card` put at the bottom."""
    return (*spare, card) if card.rows else spare


def _holding(state: Choosing, seat: Seat, hand: Hand) -> Choosing:
    return replace(state, hands={**state.hands, seat: hand})
