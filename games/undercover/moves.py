"""The moves of Undercover: one dataclass for each kind of tap."""

from dataclasses import dataclass, field

from games.undercover.state import Way
from rooms.contract.moves import HostMove, Move
from rooms.contract.table import Seat


@dataclass(frozen=True)
class SetUp(HostMove):
    """The game's options. None means the suggested value, and no packs means all of them."""

    timely = False
    undercovers: int | None = None
    decoys: int | None = None
    way: Way | None = None
    packs: tuple[int, ...] = ()
    own_pairs: str = field(default="", repr=False)
    keep_own_pairs: bool = True
    language: str = "en"
    decks: tuple[int, ...] = ()
    chip_in: bool = False
    mix_in: bool = False
    # The house rules.
    typed_clues: bool = False
    typist: Seat | None = None
    discussion: int = 0
    spoken_guess: bool = False
    no_charades: bool = False
    no_rhyming_word: bool = False
    no_verb_round: bool = False
    last_round: int | None = None
    ghosts: bool = False
    lovers: bool = False
    avenger: bool = False


@dataclass(frozen=True)
class GotIt(Move):
    pass


@dataclass(frozen=True)
class DontKnow(Move):
    """Says "I don't know this word", which asks the host for a redeal."""

    anonymous = True


@dataclass(frozen=True)
class StartAnyway(HostMove):
    pass


@dataclass(frozen=True)
class StartCharades(Move):
    pass


@dataclass(frozen=True)
class Clue(Move):
    screened = ("clue",)
    clue: str = field(default="", repr=False)


@dataclass(frozen=True)
class PassClue(Move):
    pass


@dataclass(frozen=True)
class HideClue(HostMove):
    timely = False  # The next clue arriving must not get in its way.
    round: int
    seat: Seat


@dataclass(frozen=True)
class CallVote(HostMove):
    pass


@dataclass(frozen=True)
class BackToClues(HostMove):
    pass


@dataclass(frozen=True)
class SwitchWay(HostMove):
    way: Way


@dataclass(frozen=True)
class Vote(Move):
    suspect: Seat = field(repr=False)


@dataclass(frozen=True)
class CloseVote(HostMove):
    pass


@dataclass(frozen=True)
class Tie(HostMove):
    between: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class VoteAgain(HostMove):
    pass


@dataclass(frozen=True)
class StopClock(HostMove):
    pass


@dataclass(frozen=True)
class VoteOut(HostMove):
    suspect: Seat


@dataclass(frozen=True)
class TypeGuess(Move):
    guess: str = field(default="", repr=False)


@dataclass(frozen=True)
class ChangeGuess(Move):
    pass


@dataclass(frozen=True)
class ConfirmGuess(Move):
    pass


@dataclass(frozen=True)
class HideGuess(HostMove):
    guesser: Seat


@dataclass(frozen=True)
class TakeAlong(Move):
    victim: Seat


@dataclass(frozen=True)
class Forfeit(HostMove):
    pass


@dataclass(frozen=True)
class CountIt(HostMove):
    guesser: Seat


@dataclass(frozen=True)
class UndoCountIt(HostMove):
    pass


@dataclass(frozen=True)
class FlagDud(Move):
    pass


MOVES = (
    GotIt,
    DontKnow,
    StartAnyway,
    StartCharades,
    Clue,
    PassClue,
    HideClue,
    CallVote,
    BackToClues,
    SwitchWay,
    Vote,
    CloseVote,
    Tie,
    VoteAgain,
    StopClock,
    VoteOut,
    TypeGuess,
    ChangeGuess,
    ConfirmGuess,
    HideGuess,
    TakeAlong,
    Forfeit,
    CountIt,
    UndoCountIt,
    FlagDud,
)
