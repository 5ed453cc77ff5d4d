"""What a game of Undercover carries from phase to phase: words, roles, rounds and exits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from rooms.contract.table import Seat


class Role(StrEnum):
    REGULAR = auto()
    DECOY = auto()
    UNDERCOVER = auto()


class Format(StrEnum):
    CLUE_WORD = auto()
    CHARADES = auto()
    RHYMING_WORD = auto()
    VERB_ROUND = auto()


class Way(StrEnum):
    """How the table votes."""

    POINT = auto()
    ON_PHONES = auto()


class Ending(StrEnum):
    ALL_CAUGHT = auto()
    OVERPOWERED = auto()
    WORD_GUESSED = auto()
    OUTLASTED = auto()
    NOBODY_LEFT = auto()


@dataclass(frozen=True)
class Word:
    """A word, the other spellings of it that count as a right guess, and any meaning to show."""

    text: str
    also: tuple[str, ...] = ()
    meaning: str = ""


@dataclass(frozen=True)
class Pair:
    """The word and the Decoy word, copied from the deck. `id` is None for a host's own pair."""

    word: Word
    decoy: Word
    hard_to_rhyme: bool = False
    id: int | None = None
    language: str = "en"


@dataclass(frozen=True)
class House:
    """The house rules that a game was dealt with. The defaults are the rulebook's game.

    `typist` types while the others speak. `discussion` is in minutes.
    """

    typed_clues: bool = False
    typist: Seat | None = None
    discussion: int = 0
    spoken_guess: bool = False
    dropped_formats: tuple[Format, ...] = ()
    last_round: int | None = None
    ghosts: bool = False
    lovers: tuple[Seat, ...] = ()
    avenger: Seat | None = None

    @property
    def has_rules(self) -> bool:
        return self != _NO_HOUSE_RULES


_NO_HOUSE_RULES = House()


@dataclass(frozen=True)
class TypedClue:
    """What a player typed. It has no text if they passed, or once the host has hidden it."""

    seat: Seat
    text: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Round:
    format: Format
    starter: Seat
    clues: tuple[TypedClue, ...] = ()


@dataclass(frozen=True)
class Exit:
    """How and when a player went out, and their last guess if they were Undercover.

    `votes` says who voted for whom in the vote that decided it, if that was held on phones.
    The "heartbroken" followed their Lover, and the "taken" were chosen by the Avenger.
    """

    seat: Seat
    round: int
    how: Literal["voted", "drawn", "left", "heartbroken", "taken"]
    guess: str | None = None
    guessed_right: bool = False
    votes: Mapping[Seat, Seat] = field(default_factory=dict)

    @property
    def by_vote(self) -> bool:
        return self.how in ("voted", "drawn")


@dataclass(frozen=True)
class Story:
    """What every phase carries: the words, the roles, and the rounds and exits so far.

    `stretch` is how many times their usual length the clocks are. `gone` left the room when
    already out, which only house rules care about. The `puzzled` don't know their word.
    """

    pair: Pair
    roles: Mapping[Seat, Role]
    way: Way
    rounds: tuple[Round, ...] = ()
    exits: tuple[Exit, ...] = ()
    house: House = _NO_HOUSE_RULES
    stretch: int = 1
    gone: tuple[Seat, ...] = ()
    puzzled: tuple[Seat, ...] = ()

    @property
    def living(self) -> tuple[Seat, ...]:
        out = {exit.seat for exit in self.exits}
        return tuple(seat for seat in self.roles if seat not in out)

    @property
    def speaking_order(self) -> tuple[Seat, ...]:
        seats, living = list(self.roles), self.living
        first = seats.index(self.rounds[-1].starter)
        return tuple(seat for seat in seats[first:] + seats[:first] if seat in living)

    @property
    def ended_last_round(self) -> Exit | None:
        last = len(self.rounds) - 1
        return next((e for e in self.exits if e.round == last and e.by_vote), None)

    def is_undercover(self, seat: Seat) -> bool:
        return self.roles[seat] is Role.UNDERCOVER

    def word_of(self, seat: Seat) -> str | None:
        words = {Role.REGULAR: self.pair.word.text, Role.DECOY: self.pair.decoy.text}
        return words.get(self.roles[seat])
