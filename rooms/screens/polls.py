"""The question put to watchers and idle players, and how they did once the game is over."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rooms.contract.parts import Group, Note, Part, Parts, Sheet, Tap
from rooms.contract.polls import Poll, PollAnswer
from rooms.contract.sharing import shared
from rooms.contract.table import Person, Seat
from rooms.contract.words import Text, _
from rooms.state import moves
from rooms.state.match import MatchState
from rooms.state.room import RoomState

_KEPT_QUIET = Note(_("Nobody sees the picks until the game is over."))


class PollResult(NamedTuple):
    """How one poll went: whom most picked, and how many picks were right."""

    title: Text
    favourite: Person
    favourite_was_right: bool
    right: int
    picks: int


@dataclass(frozen=True, slots=True)
class PollResults(Part):
    template = "room/parts/poll_results.html"
    results: tuple[PollResult, ...]


def ask(room: RoomState, picks: Mapping[int, Seat]) -> tuple[Sheet, ...]:
    """Returns the button that opens the poll, for someone who has made these picks so far."""
    return _ask(room, room.poll, picks.get(room.poll.number)) if room.poll else ()


@shared
def _ask(room: RoomState, poll: Poll, mine: Seat | None) -> tuple[Sheet, ...]:
    choices = tuple(map(room.people.__getitem__, poll.choices))
    return (_ballot(room.deals, poll.number, poll.question, choices, mine),)


@lru_cache(maxsize=1024)
def _ballot(
    deal: int, poll: int, question: Text, choices: tuple[Person, ...], mine: Seat | None
) -> Sheet:
    taps = tuple(
        Tap(each, moves.Pick(deal, poll, each.seat), "chosen" if each.seat == mine else "quiet")
        for each in choices
    )
    parts = Group(taps, "grid"), _KEPT_QUIET
    for picked in choices:
        if picked.seat == mine:
            return Sheet(_("Your pick: %(name)s", name=picked), question, parts)
    return Sheet(question, question, parts, "main")


def picks_of(match: MatchState, seat: Seat | None) -> dict[int, Seat]:
    return {each.poll: each.seat for each in match.picks if seat and each.by == seat}


def results(room: RoomState, picks: Mapping[int, Seat]) -> Parts:
    """Returns the button that says how the audience did, and how these picks did."""
    if room.match is None or (sheet := _sheet(room, room.match)) is None:
        return ()
    if picks and (own := [a for a in _answers(room, room.match) if a.number in picks]):
        hits = sum(picks[answer.number] in answer.right for answer in own)
        note = Note(_("Your right picks: %(right)s of %(picks)s.", right=hits, picks=len(own)))
        return (replace(sheet, parts=(*sheet.parts, note)),)
    return (sheet,)


@shared
def _sheet(room: RoomState, match: MatchState) -> Sheet | None:
    if not (polls := _results(room, match)):
        return None
    right, made = sum(poll.right for poll in polls), sum(poll.picks for poll in polls)
    label = _("The audience: %(percent)s%% right", percent=round(100 * right / made))
    return Sheet(label, _("How the audience did"), (PollResults(polls),))


@shared
def _answers(room: RoomState, match: MatchState) -> tuple[PollAnswer, ...]:
    return () if room.under_way or not match.picks else room.game.poll_answers(match.state)


def _results(room: RoomState, match: MatchState) -> tuple[PollResult, ...]:
    found = []
    for answer in _answers(room, match):
        votes: Counter[Seat] = Counter()
        for each in match.picks:
            if each.poll == answer.number:
                votes[each.seat] += each.many
        if votes:
            favourite = max(sorted(votes), key=votes.__getitem__)
            right = sum(votes[seat] for seat in answer.right)
            person, was_right = room.people[favourite], favourite in answer.right
            found.append(PollResult(answer.title, person, was_right, right, votes.total()))
    return tuple(found)
