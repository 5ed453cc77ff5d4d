"""The rules of the 5-minute endgame and its three tie-breaks."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from games.fam.families import Families
from games.fam.state import Asking, Cast, DecidedBy, Finished, Play, TieBreak
from games.fam.tally import Tally
from rooms.contract.clock import Clock
from rooms.contract.moves import Refused
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.words import _

ENDGAME_SECONDS = 5 * 60
AGES = range(1, 121)


def start(play: Play, scene: Scene) -> Play:
    return replace(play, endgame=Clock.start(scene.allow(ENDGAME_SECONDS), scene.now))


def time_up(play: Play, endgame: Clock) -> Play | TieBreak | Finished:
    """Ends the game at zero, unless a guess awaits its answer, which then still counts."""
    if isinstance(play.turn, Asking):
        return replace(play, endgame=endgame.stop(endgame.ends))
    return decide(play.cast, play.families, {}, play.tally)


def decide(
    cast: Cast, families: Families, ages: Mapping[Seat, int], tally: Tally
) -> TieBreak | Finished:
    """Finds the winners by size, then total age, then youngest member, or asks for ages.

    Each step compares only the Families still tied. The result holds no ages, which are private.
    """

    def best(heads: tuple[Seat, ...], score: Callable[[tuple[Seat, ...]], int]) -> tuple[Seat, ...]:
        scores = {head: score(families.members(head)) for head in heads}
        return tuple(head for head in heads if scores[head] == max(scores.values()))

    tied = best(families.heads, len)
    if len(tied) == 1:
        return Finished(cast, families, tied, DecidedBy.SIZE, tally=tally)
    tie_break = TieBreak(cast, families, tied, ages, tally=tally)
    if tie_break.missing:
        return tie_break
    tied = best(tied, lambda members: sum(ages[seat] for seat in members))
    if len(tied) == 1:
        return Finished(cast, families, tied, DecidedBy.TOTAL_AGE, tally=tally)
    tied = best(tied, lambda members: -min(ages[seat] for seat in members))
    decided_by = DecidedBy.SHARED if tied[1:] else DecidedBy.YOUNGEST
    return Finished(cast, families, tied, decided_by, tally=tally)


def give_age(state: TieBreak, seat: Seat, age: int | None, by: Viewer) -> TieBreak | Finished:
    if by.me != seat and not by.is_host:
        raise Refused(_("You can only give your own age."))
    if seat not in state.missing:
        raise Refused(_("That age isn’t needed."))
    if age is None or age not in AGES:
        raise Refused(_("Type an age from %(low)s to %(high)s.", low=AGES[0], high=AGES[-1]))
    return decide(state.cast, state.families, {**state.ages, seat: age}, state.tally)


def share_win(state: TieBreak) -> Finished:
    return Finished(state.cast, state.families, state.tied, DecidedBy.SHARED, tally=state.tally)
