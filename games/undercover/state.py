"""The state of a game of Undercover, with one immutable type for each phase."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Discriminator

from rooms.contract.clock import Clock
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
    """A word, and the other spellings of it that count as a right guess."""

    text: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pair:
    """The word and the Decoy word, copied from the deck. `id` is None for a host's own pair."""

    word: Word
    decoy: Word
    hard_to_rhyme: bool = False
    id: int | None = None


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


@dataclass(frozen=True)
class Peeking:
    """The phase in which players first look at their cards."""

    story: Story
    ready: tuple[Seat, ...] = ()
    phase: Literal["peeking"] = "peeking"


@dataclass(frozen=True)
class Clues:
    """The phase in which players give clues. `acted` is true once all have mimed or typed."""

    story: Story
    acted: bool = False
    phase: Literal["clues"] = "clues"

    @property
    def awaits_charades(self) -> bool:
        return self.story.rounds[-1].format is Format.CHARADES and not self.acted


@dataclass(frozen=True)
class Acting:
    """The phase in which one player mimes, or is about to."""

    story: Story
    actor: Seat
    warming_up: bool
    clock: Clock
    phase: Literal["acting"] = "acting"


@dataclass(frozen=True)
class Typing:
    """The phase in which one player types a clue, when everyone's are typed."""

    story: Story
    typist: Seat
    clock: Clock
    phase: Literal["typing"] = "typing"


@dataclass(frozen=True)
class Discussing:
    story: Story
    clock: Clock
    phase: Literal["discussing"] = "discussing"


@dataclass(frozen=True)
class Ballot:
    """The base of the voting phases.

    `tied` is empty in a round's first vote, and holds the only suspects in its second.
    """

    story: Story
    tied: tuple[Seat, ...]

    @property
    def suspects(self) -> tuple[Seat, ...]:
        return self.tied or self.story.living


@dataclass(frozen=True)
class Signal(Ballot):
    """The count of three before a vote."""

    clock: Clock
    phase: Literal["signal"] = "signal"


@dataclass(frozen=True)
class Pointing(Ballot):
    phase: Literal["pointing"] = "pointing"


@dataclass(frozen=True)
class Voting(Ballot):
    votes: Mapping[Seat, Seat] = field(default_factory=dict)
    phase: Literal["voting"] = "voting"

    @property
    def leaders(self) -> tuple[Seat, ...]:
        counts = Counter(self.votes.values())
        most = max(counts.values())
        return tuple(seat for seat in self.suspects if counts[seat] == most)


@dataclass(frozen=True)
class Tally:
    """The phase in which the votes are shown.

    `out` is None while a tie awaits its second vote. `tied` holds the only suspects, if this was
    the round's second vote. A clear vote has a `clock`, which ends the round unless a host
    stops it.
    """

    story: Story
    votes: Mapping[Seat, Seat]
    leaders: tuple[Seat, ...]
    out: Seat | None
    tied: tuple[Seat, ...] = ()
    clock: Clock | None = None
    phase: Literal["tally"] = "tally"


@dataclass(frozen=True)
class LastGuess:
    """The phase in which a caught Undercover types a guess, and then checks its spelling."""

    story: Story
    guesser: Seat
    draft: str = ""
    checking: bool = False
    phase: Literal["last_guess"] = "last_guess"


@dataclass(frozen=True)
class Avenging:
    """The phase in which the Avenger, who was voted out, chooses whom to take along."""

    story: Story
    avenger: Seat
    phase: Literal["avenging"] = "avenging"


@dataclass(frozen=True)
class Finished:
    """The end of a game. `counted` is the player whose wrong guess the host counted as right."""

    story: Story
    ending: Ending
    flagged: bool = False
    counted: Seat | None = None
    phase: Literal["finished"] = "finished"

    @property
    def undercovers_won(self) -> bool:
        return self.ending is not Ending.ALL_CAUGHT

    @property
    def winners(self) -> tuple[Seat, ...]:
        left = {exit.seat for exit in self.story.exits if exit.how == "left"}
        stayed = (seat for seat in self.story.roles if seat not in left)
        return tuple(s for s in stayed if self.story.is_undercover(s) == self.undercovers_won)

    @property
    def countable(self) -> tuple[Exit, ...]:
        """The wrong guesses that would turn the result if the host counted them."""
        return () if self.undercovers_won else tuple(e for e in self.story.exits if e.guess)


InRound = Clues | Acting | Typing | Discussing | Signal | Pointing | Voting | Tally
State = Peeking | InRound | LastGuess | Avenging | Finished
Snapshot = Annotated[State, Discriminator("phase")]
