"""Stores FAM's Family trees and identities as rows, which the recaps and the poster read."""

from games import seen
from games.fam import deck
from games.fam.families import Families
from games.fam.screens.house_rules.red_herrings import shown
from games.fam.screens.parts import Street, street
from games.fam.state import Cast, Choosing, Finished, Play, State, TieBreak
from games.models import Adoption, RedHerring, Reveal
from rooms.api import insert
from rooms.contract.table import People, Seat


def record(match: int, before: State | None, after: State) -> None:
    """Writes whatever a move has changed: the cards seen, the adoptions, the reveal and flags."""
    if isinstance(after, Choosing) and keys_dealt(after) != keys_dealt(before):
        seen.remember(match, keys_dealt(after))
    if _adoptions(after) != _adoptions(before):
        _write_tree(match, _adoptions(before), _adoptions(after))
    if isinstance(after, Finished) and isinstance(before, Finished):
        for seat in set(after.flagged) - set(before.flagged):
            _count_dud(after.cast, seat)
        if after.cast.hidden != before.cast.hidden:
            Reveal.objects.filter(match=match).delete()
            _write_reveal(match, after)
    elif isinstance(after, Finished):
        _write_reveal(match, after)
        RedHerring.objects.bulk_create(
            RedHerring(match_id=match, identity=identity) for identity in shown(after.cast)
        )


def was_finished_in(room: int, match: int) -> bool:
    return Reveal.objects.filter(match=match, match__room=room).exists()


def final_street(match: int, people: People) -> Street:
    """Returns a match's Families with their identities, or none until the match is over."""
    reveals = list(Reveal.objects.filter(match=match, stayed=True))
    adoptions = Adoption.objects.filter(match=match).values_list("seat", "adopted_by")
    identities = {reveal.seat: reveal.identity for reveal in reveals}
    winners = tuple(reveal.seat for reveal in reveals if reveal.won)
    return street(Families(tuple(identities), tuple(adoptions)), people, winners, identities)


def leavers(match: int) -> dict[Seat, str]:
    """Returns the identities chosen by those who left before the end."""
    return dict(Reveal.objects.filter(match=match, stayed=False).values_list("seat", "identity"))


def red_herrings(match: int) -> tuple[str, ...]:
    return tuple(RedHerring.objects.filter(match=match).values_list("identity", flat=True))


def _write_reveal(match: int, state: Finished) -> None:
    rows = [
        (match, seat, identity, seat in state.winners, seat in state.cast.identities)
        for seat, identity in state.cast.revealed.items()
    ]
    insert(Reveal, "match_id, seat, identity, won, stayed", rows)


def _count_dud(cast: Cast, seat: Seat) -> None:
    if seat in cast.cards:
        deck.count_dud(cast.cards[seat])
    else:
        card = cast.challenge_cards[seat]
        # Own names are mixed in at the front, so the last row is always the category's.
        names = [row.identity for row in card.rows]
        deck.count_dud_names(card.rows[-1].category, names, card.language)


Adoptions = tuple[tuple[Seat, Seat], ...]


def _write_tree(match: int, was: Adoptions, now: Adoptions) -> None:
    if now[: len(was)] != was:  # An undo or a leaver has changed earlier adoptions.
        Adoption.objects.filter(match=match).delete()
        was = ()
    rows = [(match, seat, by) for seat, by in now[len(was) :]]
    insert(Adoption, "match_id, seat, adopted_by", rows)


def _adoptions(state: State | None) -> Adoptions:
    return state.families.adoptions if isinstance(state, Play | TieBreak | Finished) else ()


def keys_dealt(state: State | None) -> list[str]:
    """Returns the keys of the names on the players' cards, and on those set aside."""
    if not isinstance(state, Choosing):
        return []
    cards = (*(hand.card for hand in state.hands.values()), *state.set_aside)
    return [key for card in cards for key in deck.keys(card)]
