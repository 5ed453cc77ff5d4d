"""The end of an evening: a podium, and awards for what happened in its finished games."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, groupby
from math import ceil
from operator import attrgetter

from rooms.contract.game import Feat
from rooms.contract.parts import Group, Link, Part, Parts, Prompt, Screen, Tap, confirm
from rooms.contract.table import Person, Viewer
from rooms.contract.words import Text, _, ngettext
from rooms.screens import groups, scores
from rooms.screens.parts import TEAPOT, Score, width_in_letters
from rooms.state import moves
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

PLACES = (_("1st"), _("2nd"), _("3rd"))
MOST_ON_A_STEP = 6
MOST_AWARDS = 4
_PODIUM_LETTERS = 90  # How much the whole podium holds as full portraits.
_CABINET_LINES, _CABINET_LETTERS = 13, 28  # How much the cabinet holds on a TV.
_MOST_SHARING = 3  # An award that more would share says nothing about anyone.


@dataclass(frozen=True, slots=True)
class Step:
    """One place on the podium. `others` counts those who share it but don't fit on it."""

    place: int
    people: tuple[Person, ...]
    others: Text | None
    points: Text

    @classmethod
    def of(cls, tied: list[Score]) -> "Step":
        people, others = tuple(score.person for score in tied), None
        if len(people) > MOST_ON_A_STEP:
            people = people[: MOST_ON_A_STEP - 1]
            others = ngettext(
                "and %(count)s other", "and %(count)s others", len(tied) - len(people)
            )
        return cls(tied[0].place, people, others, tied[0].in_words)

    @property
    def ordinal(self) -> Text:
        return PLACES[self.place - 1]


@dataclass(frozen=True, slots=True)
class Podium(Part):
    """The first three places, best first. Players who tie share a step."""

    template = "room/parts/podium.html"
    steps: tuple[Step, ...]

    def is_crowded(self, step: Step) -> bool:
        """Whether so many share this step that their portraits must shrink beside their names."""
        return width_in_letters(step.people) > _PODIUM_LETTERS / len(self.steps)


@dataclass(frozen=True, slots=True)
class Award:
    title: Text
    winners: tuple[Person, ...]
    detail: Text


@dataclass(frozen=True, slots=True)
class Awards(Part):
    template = "room/parts/awards.html"
    awards: tuple[Award, ...]


@dataclass(frozen=True, slots=True)
class PrizeGiving(Part):
    """The podium and the awards, which stand side by side on a wide screen."""

    template = "room/parts/prize_giving.html"
    parts: Parts


def offer(room: RoomState) -> Parts:
    """Returns the host's button that ends the evening, once a game has been finished."""
    if not scores.finished_games(room):
        return ()
    question = _("End the evening, and see the podium and the awards?")
    return (confirm(_("End the evening"), question, _("Yes, end it"), moves.EndEvening()),)


def screen(room: RoomState, visitor: Visitor, viewer: Viewer) -> Screen:
    ranked = scores.ranked(room)
    placed = [score for score in ranked if score.place <= len(PLACES) and score.points]
    steps = tuple(Step.of(list(tied)) for _place, tied in groupby(placed, attrgetter("place")))
    won = _that_fit_a_tv(_awards(room)) if viewer.on_tv else _awards(room)
    prizes: Parts = (*([Podium(steps)] if steps else ()), *([Awards(won)] if won else ()))
    taps: Parts = (*scores.sheet(room, visitor), *groups.offer(room, visitor, viewer))
    taps += (Link(_("Parlour’s home page"), "/"),)
    if viewer.is_host:
        taps = (Tap(_("Play on after all"), moves.ToLobby(room.deals)), *taps)
    thanks = _("Thanks for playing!")
    prompt = Prompt(thanks, _("Do come again."), line="goodbye")
    if placed:
        winners = tuple(score.person for score in placed if score.place == 1)
        prompt = Prompt(_crown(winners), _hint(ranked, viewer), thanks, cue="drum", line="goodbye")
    return Screen(prompt, (PrizeGiving(prizes) if prizes else TEAPOT,), (Group(taps),))


def _crown(winners: tuple[Person, ...]) -> Text:
    match winners:
        case (winner,):
            return _("%(name)s wins the evening!", name=winner)
        case (one, other):
            return _("%(one)s and %(other)s share the crown!", one=one, other=other)
    return ngettext(
        "%(count)s player shares the crown!", "%(count)s players share the crown!", len(winners)
    )


def _hint(ranked: tuple[Score, ...], viewer: Viewer) -> Text | None:
    """Tells a player who is not the winner where they came, and everyone else of a tie-break."""
    behind = [score for score in ranked if score.place > 1]
    for score in behind:
        if score.person.seat == viewer.me:
            return ngettext(
                "You’re number %(place)s of %(players)s, with %(count)s point.",
                "You’re number %(place)s of %(players)s, with %(count)s points.",
                score.points,
                place=score.place,
                players=len(ranked),
            )
    if behind and behind[0].points == ranked[0].points:
        return _("Level on points! The best single game decides, and then the latest.")
    return None


def _awards(room: RoomState) -> tuple[Award, ...]:
    entries: dict[Text, list[Feat]] = defaultdict(list)
    for feat in room.feats:
        if not room.members.latest[feat.seat].name_hidden:
            entries[feat.award].append(feat)
    awards = []
    for title, feats in entries.items():
        best = max(feats, key=lambda feat: feat.score)
        seats = {room.members.latest[f.seat].seat for f in feats if f.score == best.score}
        if len(seats) <= _MOST_SHARING:
            awards.append(Award(title, tuple(room.people[s] for s in sorted(seats)), best.detail))
    return tuple(sorted(awards, key=lambda award: len(award.winners))[:MOST_AWARDS])


def _that_fit_a_tv(awards: tuple[Award, ...]) -> tuple[Award, ...]:
    """Leaves the last awards to the phones, if long names would make all of them too small."""
    lines = accumulate(2 + ceil(width_in_letters(a.winners) / _CABINET_LETTERS) for a in awards)
    return awards[: sum(so_far <= _CABINET_LINES for so_far in lines)]
