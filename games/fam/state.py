"""The state of a game of FAM, with one immutable type for each phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Discriminator

from games.fam.families import Families
from games.fam.tally import Tally
from rooms.contract.clock import Clock
from rooms.contract.table import Instant, Seat

HIDDEN = "•••"  # Stands in for an identity that the host has hidden.


@dataclass(frozen=True)
class Timer:
    automatic: bool = True
    seconds: int = 30


@dataclass(frozen=True)
class HouseRulesOn:
    screen_reads: bool = False
    red_herrings: int = 0
    typed_guesses: bool = False


@dataclass(frozen=True)
class Row:
    category: str
    identity: str


@dataclass(frozen=True)
class Card:
    """An identity card, copied from the deck. `id` is None in a Category Challenge.

    An `own` card has only names that the host or the players brought. `language` is that of a
    Challenge's category, whose name another language may have too.
    """

    rows: tuple[Row, ...] = ()
    id: int | None = None
    own: bool = False
    language: str = "en"


@dataclass(frozen=True)
class Hand:
    """A player's card, and the identity that they have locked in."""

    card: Card
    choice: str | None = None

    @property
    def write_in(self) -> str | None:
        return None if any(row.identity == self.choice for row in self.card.rows) else self.choice


@dataclass(frozen=True)
class Choosing:
    """The phase in which players pick their identities.

    `spare` holds the cards not dealt. `repeats` is true if the room has seen some of the dealt
    cards before, because the deck is used up. Red herrings are drawn from `set_aside`.
    """

    timer: Timer
    hands: Mapping[Seat, Hand]
    spare: tuple[Card, ...]
    challenge: str | None = None
    everyone_here: bool = False
    repeats: bool = False
    phase: Literal["choosing"] = "choosing"
    house_rules: HouseRulesOn = HouseRulesOn()
    set_aside: tuple[Card, ...] = ()

    @property
    def undecided(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, hand in self.hands.items() if hand.choice is None)

    @property
    def write_ins(self) -> tuple[str, ...]:
        typed = (hand.write_in for hand in self.hands.values())
        return tuple(dict.fromkeys(name for name in typed if name is not None))


@dataclass(frozen=True)
class Cast:
    """Who is who, which is settled when the reading starts.

    `cards` (deck ids) and `challenge_cards` are kept so that a player can flag theirs as a dud.
    `chosen` is `identities` as it was before anyone left, and is empty until someone does.
    """

    timer: Timer
    identities: Mapping[Seat, str]
    cards: Mapping[Seat, int]
    out_of_play: tuple[str, ...] = ()
    succeeded: tuple[tuple[Seat, Seat], ...] = ()  # (the Head who left, their successor)
    chosen: Mapping[Seat, str] = field(default_factory=dict)
    challenge_cards: Mapping[Seat, Card] = field(default_factory=dict)
    house_rules: HouseRulesOn = HouseRulesOn()
    red_herrings: tuple[str, ...] = ()
    write_ins: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()

    def shown(self, identity: str) -> str:
        """Returns an identity as the whole table may see it."""
        return HIDDEN if identity in self.hidden else identity

    @property
    def revealed(self) -> Mapping[Seat, str]:
        """Everyone's identity, leavers included. A successor's reads "own → inherited"."""
        first = {**self.identities, **self.chosen}
        revealed = {seat: self.shown(identity) for seat, identity in first.items()}
        for seat, identity in self.identities.items():
            if first[seat] != identity:
                revealed[seat] += f" → {self.shown(identity)}"
        return revealed


@dataclass(frozen=True)
class Reading:
    """The phase in which the Reader reads the identities aloud.

    `order` holds seats, and a negative index into `Cast.red_herrings` for each of those.
    `position` runs through it twice, and is None before the first name.
    """

    cast: Cast
    reader: Seat
    order: tuple[Seat, ...]
    position: int | None = None
    phase: Literal["reading"] = "reading"


@dataclass(frozen=True)
class ScreenReading:
    """A `Reading` with no Reader, in which every screen shows an identity until `clock` ends."""

    cast: Cast
    clock: Clock
    order: tuple[Seat, ...]
    position: int | None = None
    phase: Literal["screen_reading"] = "screen_reading"


@dataclass(frozen=True)
class WhoStarts:
    cast: Cast
    phase: Literal["who_starts"] = "who_starts"


@dataclass(frozen=True)
class Guessing:
    """A turn in which the guesser has yet to choose whom to ask."""

    guesser: Seat
    clock: Clock
    kind: Literal["guessing"] = "guessing"

    @property
    def time_is_up(self) -> bool:
        """Whether the manual Timer has stopped at zero."""
        return self.clock.stopped_at is not None and self.clock.stopped_at >= self.clock.ends


@dataclass(frozen=True)
class Asking:
    """A turn in which a guess awaits its answer.

    `clock` keeps its deadline meanwhile, so that cancelling a guess gains the guesser no time.
    With typed guesses, the guesser is `typing` at first, and then `guess` is on every screen.
    """

    guesser: Seat
    asked: Seat
    clock: Clock
    since: Instant
    kind: Literal["asking"] = "asking"
    typing: bool = False
    guess: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Gathering:
    """The pause after an adoption, in which the Family gathers round its Head."""

    guesser: Seat
    clock: Clock
    kind: Literal["gathering"] = "gathering"


@dataclass(frozen=True)
class Answered:
    """The latest answer, with what is needed to undo it. `number` counts the turn it ended."""

    number: int
    correct: bool
    asking: Asking
    families: Families
    misses: int
    tally: Tally = field(default_factory=Tally)


class Stage(StrEnum):
    OPEN = auto()
    DOWN_TO_TWO = auto()
    SUDDEN_DEATH = auto()


@dataclass(frozen=True)
class Play:
    """The phase in which Heads take turns to guess.

    `stretch` is how many times its usual length each clock runs, for words that state a time.
    """

    cast: Cast
    families: Families
    turn: Annotated[Guessing | Asking | Gathering, Discriminator("kind")]
    turns: int = 0
    answered: Answered | None = None
    passed_from: Seat | None = None
    passed_early: bool = False  # By the host, with time still on the clock.
    expired_in_a_row: int = 0
    misses: int = 0
    endgame: Clock | None = None
    phase: Literal["play"] = "play"
    tally: Tally = field(default_factory=Tally)
    stretch: int = 1

    @property
    def stage(self) -> Stage:
        if len(self.families.heads) > 2:
            return Stage.OPEN
        return Stage.DOWN_TO_TWO if self.misses < 2 else Stage.SUDDEN_DEATH

    @property
    def timer(self) -> Timer:
        return self.cast.timer if self.stage is Stage.OPEN else Timer(automatic=True, seconds=30)

    @property
    def endgame_is_up(self) -> bool:
        return self.endgame is not None and self.endgame.deadline is None

    def answer_ends_game(self, correct: bool) -> bool:
        return self.endgame_is_up or (correct and self.stage is not Stage.OPEN)

    def rivals_of(self, head: Seat) -> tuple[Seat, ...]:
        return tuple(other for other in self.families.heads if other != head)


@dataclass(frozen=True)
class TieBreak:
    """The phase in which Families of equal size give their ages."""

    cast: Cast
    families: Families
    tied: tuple[Seat, ...]
    ages: Mapping[Seat, int] = field(default_factory=dict, repr=False)
    phase: Literal["tie_break"] = "tie_break"
    tally: Tally = field(default_factory=Tally)

    @property
    def asked(self) -> tuple[Seat, ...]:
        return tuple(s for s in self.families.seats if self.families.head_of(s) in self.tied)

    @property
    def missing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.asked if seat not in self.ages)


class DecidedBy(StrEnum):
    LAST_HEAD = auto()
    SIZE = auto()
    TOTAL_AGE = auto()
    YOUNGEST = auto()
    SHARED = auto()


@dataclass(frozen=True)
class Finished:
    cast: Cast
    families: Families
    winners: tuple[Seat, ...]
    decided_by: DecidedBy
    flagged: tuple[Seat, ...] = ()
    phase: Literal["finished"] = "finished"
    tally: Tally = field(default_factory=Tally)


State = Choosing | Reading | ScreenReading | WhoStarts | Play | TieBreak | Finished
Snapshot = Annotated[State, Discriminator("phase")]
