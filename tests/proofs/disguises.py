"""Builds, for one viewer, a second state that they must not be able to tell from the real one.

Each function spells out what the rulebook lets that viewer know; everything else is replaced.
"""

from dataclasses import replace

from games.fam import state as fam
from games.undercover import state as undercover
from games.undercover.rules.house import ghosts
from games.undercover.state import Pair, Role, Word


def disguise(state, viewer, named, rng):
    """`named`: the host has asked who is being waited for."""
    if isinstance(state, fam.Finished | undercover.Finished):
        return state
    if isinstance(state, undercover.State):
        return _undercover(state, viewer, named, rng)
    return _fam(state, viewer, rng)


def _other(rng):
    return f"Other{rng.getrandbits(32)}"


def _undercover(state, viewer, named, rng):
    story, me = state.story, viewer.me

    def role(seat):
        known = seat == me or seat not in story.living
        if known and story.is_undercover(seat):
            return Role.UNDERCOVER
        return rng.choice([Role.REGULAR, Role.DECOY] if known else list(Role))

    roles = {seat: role(seat) for seat in story.roles}
    words = {Role.REGULAR: _other(rng), Role.DECOY: _other(rng)}
    if me is not None and story.word_of(me):
        words[roles[me]] = story.word_of(me)
    pair = Pair(*(Word(word, (_other(rng),)) for word in words.values()), rng.random() < 0.5, 999)
    exits = tuple(replace(exit, guess=exit.guess and _other(rng)) for exit in story.exits)
    house, puzzled = _house_roles(state, me, rng), _puzzled(story, viewer, rng)
    twin = replace(story, roles=roles, pair=pair, exits=exits, house=house, puzzled=puzzled)
    state = replace(state, story=twin)
    spoken_here = story.house.spoken_guess and getattr(state, "guesser", None) in viewer.seats

    def as_many_others(seats):
        if named:
            return list(seats)
        mine = [seat for seat in seats if seat in viewer.seats]
        others = [seat for seat in ghosts.voters(story) if seat not in viewer.seats]
        return mine + rng.sample(others, len(seats) - len(mine))

    match state:
        case undercover.Peeking():
            return replace(state, ready=tuple(as_many_others(state.ready)))
        case undercover.Voting():
            votes = {seat: rng.choice(state.suspects) for seat in as_many_others(state.votes)}
            return replace(state, votes=votes | {s: v for s, v in state.votes.items() if s == me})
        case undercover.LastGuess() if me != state.guesser and not spoken_here:
            return replace(state, draft=_other(rng), checking=rng.random() < 0.5)
    return state


def _house_roles(state, me, rng):
    """A house role is known to whoever holds it, and to all once it has put somebody out."""
    house, ways_out = state.story.house, {exit.how for exit in state.story.exits}
    others = [seat for seat in state.story.roles if seat != me]
    if house.lovers and me not in house.lovers and "heartbroken" not in ways_out:
        house = replace(house, lovers=tuple(rng.sample(others, 2)))
    is_unmasked = isinstance(state, undercover.Avenging) or "taken" in ways_out
    if house.avenger not in (None, me) and not is_unmasked:
        house = replace(house, avenger=rng.choice(others))
    return house


def _puzzled(story, viewer, rng):
    """A player knows whether they asked for a redeal, and a host whether anybody did."""
    mine = tuple(seat for seat in story.puzzled if seat == viewer.me)
    others = [seat for seat in story.roles if seat != viewer.me]
    anybody = bool(story.puzzled) if viewer.is_host else rng.random() < 0.5
    return mine + tuple(rng.sample(others, rng.randint(1, 2) if anybody else 0))


def _fam(state, viewer, rng):
    me = viewer.me

    def card():
        return fam.Card(tuple(fam.Row(_other(rng), _other(rng)) for _ in range(5)), 999)

    if isinstance(state, fam.Choosing):
        hands = {
            seat: hand if seat == me else fam.Hand(card(), hand.choice and _other(rng))
            for seat, hand in state.hands.items()
        }
        spare, set_aside = (tuple(card() for _ in pile) for pile in (state.spare, state.set_aside))
        return replace(state, hands=hands, spare=spare, set_aside=set_aside)

    # Red herrings have negative numbers, as in the order of the reading.
    herrings = range(-len(state.cast.red_herrings), 0)
    real = {**state.cast.identities, **dict(zip(herrings, state.cast.red_herrings, strict=True))}
    names = {entry: real[entry] if entry == me else _other(rng) for entry in real}
    known = set(state.cast.out_of_play)
    hidden = [_other(rng), *known.intersection(state.cast.hidden)]
    write_ins = [_other(rng), *known.intersection(state.cast.write_ins)]
    if isinstance(state, fam.Reading | fam.ScreenReading):
        order = rng.sample(state.order, len(state.order))
        sees_it = isinstance(state, fam.ScreenReading) or me == state.reader
        if sees_it and state.position is not None:
            # They know the name in front of them, but not whose it is, if anyone's, or the next.
            at = state.position % len(order)
            owner = me if state.order[at] == me else rng.choice([s for s in order if s != me])
            order.remove(owner)
            order.insert(at, owner)
            if real[state.order[at]] in state.cast.hidden and isinstance(state, fam.ScreenReading):
                hidden.append(names[owner])
            else:
                names[owner] = real[state.order[at]]
        state = replace(state, order=tuple(order))
    if isinstance(state, fam.TieBreak):
        state = replace(state, ages={seat: rng.randint(1, 99) for seat in state.ages})
    cards = dict.fromkeys(state.cast.cards, 999)
    cast = replace(
        state.cast,
        identities={seat: names[seat] for seat in state.cast.identities},
        red_herrings=tuple(names[entry] for entry in herrings),
        write_ins=tuple(write_ins),
        hidden=tuple(hidden),
        cards=cards,
        chosen={seat: _other(rng) for seat in state.cast.chosen},
        challenge_cards={seat: card() for seat in state.cast.challenge_cards},
    )
    return replace(state, cast=cast)
