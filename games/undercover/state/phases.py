"""One immutable type for each phase of a game of Undercover."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Discriminator

from games.undercover.state.story import (
    Ending,
    Exit,
    Format,
    Story,
)
from rooms.contract.clock import Clock
from rooms.contract.table import Seat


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
