"""The rules for a player who leaves. A game that drops below six players goes on."""

from dataclasses import replace

from games.fam.families import Families
from games.fam.rules import choosing, endgame, house_rules, reading
from games.fam.rules.house_rules import screen_reads
from games.fam.rules.timers import begin_turn, turn_clock
from games.fam.state import (
    Asking,
    Cast,
    Choosing,
    DecidedBy,
    Finished,
    Play,
    Reading,
    ScreenReading,
    State,
    TieBreak,
    WhoStarts,
)
from games.fam.tally import Tally
from rooms.contract.table import Scene, Seat


def leave(state: State, seat: Seat, scene: Scene) -> State:
    if isinstance(state, Choosing):
        return _leave_choosing(state, seat, scene)
    if isinstance(state, Finished):
        return state

    everyone_alone = Families(tuple(state.cast.identities))
    before = state.families if isinstance(state, Play | TieBreak) else everyone_alone
    cast, families = _cast_without(state.cast, before, seat), before.without(seat)
    if len(families.heads) == 1:
        tally = state.tally if isinstance(state, Play | TieBreak) else Tally()
        return Finished(cast, families, families.heads, DecidedBy.LAST_HEAD, tally=tally)
    match state:
        case Reading() | ScreenReading():
            return _leave_reading(replace(state, cast=cast), seat, scene)
        case WhoStarts():
            return WhoStarts(cast)
        case TieBreak():
            ages = {other: age for other, age in state.ages.items() if other != seat}
            return endgame.decide(cast, families, ages, state.tally)
        case Play():
            after = replace(state, cast=cast, families=families, answered=None, passed_from=None)
            return _settle_turn(state, after, seat, scene)


def _leave_choosing(state: Choosing, seat: Seat, scene: Scene) -> State:
    hands = {other: hand for other, hand in state.hands.items() if other != seat}
    spare = choosing.returned(state.spare, state.hands[seat].card)
    state = replace(state, hands=hands, spare=spare)
    if len(hands) == 1:
        alone = {other: hand.choice or "" for other, hand in hands.items()}
        families = Families(tuple(alone))
        cast = Cast(state.timer, alone, {}, write_ins=state.write_ins)
        return Finished(cast, families, families.heads, DecidedBy.LAST_HEAD)
    return house_rules.read_when_ready(state, scene)


def _cast_without(cast: Cast, families: Families, seat: Seat) -> Cast:
    """Removes a leaver. Their successor takes their identity; a lone Head's goes out of play."""
    identities = dict(cast.identities)
    identity = identities.pop(seat)
    if (heir := families.successor(seat)) is not None:
        identities[heir] = identity
        cast = replace(cast, succeeded=(*cast.succeeded, (seat, heir)))
    elif seat in families.heads:
        cast = replace(cast, out_of_play=(*cast.out_of_play, identity))
    return replace(cast, identities=identities, chosen=cast.chosen or cast.identities)


def _leave_reading(state: Reading | ScreenReading, seat: Seat, scene: Scene) -> State:
    order = tuple(other for other in state.order if other != seat)
    after = replace(state, order=order)
    if isinstance(after, Reading) and seat == after.reader:
        after = replace(after, reader=reading.draw_reader(state.cast.identities, scene))
    if state.position is None:
        return after
    already_read = (state.order * reading.PASSES)[: state.position]
    position = state.position - already_read.count(seat)
    if isinstance(after, ScreenReading):
        return screen_reads.show(after, position, scene)
    return reading.go_to(after, position)


def _settle_turn(before: Play, play: Play, seat: Seat, scene: Scene) -> Play:
    """Decides whose turn it is, and with what clock, after `seat` has left."""
    turn = play.turn
    if seat == turn.guesser:
        heir = before.families.successor(seat)
        head = scene.rng.choice(play.families.heads) if heir is None else heir
        return begin_turn(play, head, scene)
    down_to_two = play.stage is not before.stage
    if not isinstance(turn, Asking):
        return begin_turn(play, turn.guesser, scene) if down_to_two else play
    if seat == turn.asked:
        return begin_turn(play, turn.guesser, scene)
    if down_to_two:
        # The guess stands. If it is cancelled, the clock for the last two Heads must apply.
        clock = turn_clock(play, scene)
        return replace(play, turn=replace(turn, clock=clock, since=scene.now))
    return play
