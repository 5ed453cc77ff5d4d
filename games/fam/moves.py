"""The moves of FAM: one dataclass for each kind of tap."""

from dataclasses import dataclass, field
from typing import Literal

from games.fam.state import HouseRulesOn
from rooms.contract.moves import HostMove, Move
from rooms.contract.table import Seat

TURN_SECONDS = (30, 60, 90)


@dataclass(frozen=True)
class SetUp(HostMove):
    """The game's options. `challenge` is a category's id, or None to deal whole cards."""

    timely = False
    timer: Literal["automatic", "manual"] = "automatic"
    seconds: int = 30
    cards: Literal["all", "children"] = "all"
    challenge: int | None = None
    screen_reads: bool = False
    red_herrings: int = 0
    typed_guesses: bool = False
    language: str = "en"
    decks: tuple[int, ...] = ()
    chip_in: bool = False
    mix_in: bool = False

    @property
    def house_rules(self) -> HouseRulesOn:
        return HouseRulesOn(self.screen_reads, self.red_herrings, self.typed_guesses)


@dataclass(frozen=True)
class LockIn(Move):
    row: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class WriteIn(Move):
    screened = ("identity",)
    identity: str = field(default="", repr=False)


@dataclass(frozen=True)
class NewCard(Move):
    pass


@dataclass(frozen=True)
class ChangeMind(Move):
    pass


@dataclass(frozen=True)
class EveryoneHere(HostMove):
    pass


@dataclass(frozen=True)
class ReadNext(Move):
    pass


@dataclass(frozen=True)
class NameReader(HostMove):
    """Makes another player the Reader."""

    reader: Seat


@dataclass(frozen=True)
class StartWith(HostMove):
    """Chooses who guesses first. With no `head`, Parlour draws someone."""

    head: Seat | None = None


@dataclass(frozen=True)
class Ask(Move):
    head: Seat


@dataclass(frozen=True)
class TypeGuess(Move):
    screened = ("guess",)
    guess: str = field(default="", repr=False)


@dataclass(frozen=True)
class HideGuess(HostMove):
    pass


@dataclass(frozen=True)
class HideIdentity(HostMove):
    """Takes an identity off the screens, by its place among those that `hiding.on_show` lists."""

    place: int = 0


@dataclass(frozen=True)
class CancelGuess(Move):
    pass


@dataclass(frozen=True)
class Answer(Move):
    correct: bool


@dataclass(frozen=True)
class UndoAnswer(HostMove):
    pass


@dataclass(frozen=True)
class SkipGather(HostMove):
    pass


@dataclass(frozen=True)
class ExtendGather(HostMove):
    pass


@dataclass(frozen=True)
class PassTurn(HostMove):
    pass


@dataclass(frozen=True)
class KeepTime(Move):
    """Presses a button of the manual Timer."""

    button: Literal["start", "pause", "reset"]


@dataclass(frozen=True)
class StartEndgame(HostMove):
    pass


@dataclass(frozen=True)
class GiveAge(Move):
    seat: Seat
    age: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class ShareWin(HostMove):
    pass


@dataclass(frozen=True)
class FlagDud(Move):
    """Tells the admins that this player's card was a poor one."""


MOVES = (
    LockIn,
    WriteIn,
    NewCard,
    ChangeMind,
    EveryoneHere,
    ReadNext,
    NameReader,
    StartWith,
    Ask,
    TypeGuess,
    HideGuess,
    HideIdentity,
    CancelGuess,
    Answer,
    UndoAnswer,
    SkipGather,
    ExtendGather,
    PassTurn,
    KeepTime,
    StartEndgame,
    GiveAge,
    ShareWin,
    FlagDud,
)
