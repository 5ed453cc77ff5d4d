"""The rules for voting, by pointing or on phones, and for ties."""

from collections.abc import Mapping
from dataclasses import replace

from games.undercover.rules.house import ghosts
from games.undercover.state import Ballot, InRound, Pointing, Signal, Story, Tally, Voting, Way
from rooms.contract.clock import Clock
from rooms.contract.moves import Refused
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.words import _

SIGNAL_SECONDS = 3
TALLY_SECONDS = 8  # Three to show the votes, and five in which a host can stop the clock.


def signal(story: Story, scene: Scene, tied: tuple[Seat, ...] = ()) -> Signal:
    return Signal(story, tied, Clock.start(SIGNAL_SECONDS, scene.now))


def open_ballot(signal: Signal) -> Pointing | Voting:
    if signal.story.way is Way.POINT:
        return Pointing(signal.story, signal.tied)
    return Voting(signal.story, signal.tied)


def switch_way(state: InRound, way: Way, by: Viewer, scene: Scene) -> InRound:
    if way is state.story.way:
        raise Refused(_("You’re already voting that way."))
    if way is Way.POINT and by.apart:
        raise Refused(_("Nobody can point on a call."))
    story = replace(state.story, way=way)
    if isinstance(state, Ballot):
        return signal(story, scene, state.tied)
    return replace(state, story=story)


def vote(voting: Voting, voter: Seat, suspect: Seat, scene: Scene) -> Voting | Tally:
    if suspect == voter:
        raise Refused(_("You can’t vote for yourself."))
    if suspect not in voting.suspects:
        raise Refused(_("That player isn’t in this vote."))
    # Being first scores, so a changed vote goes to the back.
    standing = {by: of for by, of in voting.votes.items() if by != voter or of == suspect}
    return close_when_all_in(replace(voting, votes={**standing, voter: suspect}), scene)


def close_when_all_in(voting: Voting, scene: Scene) -> Voting | Tally:
    all_in = len(voting.votes) == len(ghosts.voters(voting.story))
    return close(voting, scene) if all_in else voting


def close(voting: Voting, scene: Scene) -> Tally:
    if not voting.votes:
        raise Refused(_("Nobody has voted yet."))
    return _tally(voting, voting.votes, voting.leaders, scene)


def tie(pointing: Pointing, between: tuple[Seat, ...], scene: Scene) -> Signal | Tally:
    tied = tuple(seat for seat in pointing.suspects if seat in between)
    if len(tied) < 2:
        raise Refused(_("Tick at least two players who tied."))
    if pointing.tied:
        return _tally(pointing, {}, tied, scene)
    return signal(pointing.story, scene, tied)


def _tally(
    ballot: Ballot, votes: Mapping[Seat, Seat], leaders: tuple[Seat, ...], scene: Scene
) -> Tally:
    """Shows the result of a vote. A first tie is voted on again, and a second is drawn by lot."""
    first_tie = len(leaders) > 1 and not ballot.tied
    out = None if first_tie else scene.rng.choice(leaders)
    clock = Clock.start(scene.allow(TALLY_SECONDS), scene.now) if len(leaders) == 1 else None
    return Tally(ballot.story, votes, leaders, out, ballot.tied, clock)


def recount(tally: Tally, standing: Mapping[Seat, Seat], scene: Scene) -> Signal | Tally:
    """Counts again once some votes have been dropped. A draw stands while its players still tie.

    A running clock starts again, so that the table sees the new count. A stopped one stays stopped.
    """
    if standing == tally.votes:
        return tally
    if not standing:
        return signal(tally.story, scene)
    voting = Voting(tally.story, tally.tied, standing)
    if len(tally.leaders) > 1 and voting.leaders == tally.leaders:
        return replace(tally, votes=standing)
    was_stopped = len(tally.leaders) == 1 and tally.clock is None
    counted = close(voting, scene)
    return replace(counted, clock=None) if was_stopped else counted
