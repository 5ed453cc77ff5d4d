"""The base class of a game, and the values with which it describes itself to a room."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, TypeVar

from rooms.contract.clock import Dial
from rooms.contract.codec import Codec
from rooms.contract.groups import Performance, Poster, RecordBook
from rooms.contract.moves import Move, not_now
from rooms.contract.parts import LessonCard, Link, Parts, Screen
from rooms.contract.polls import Poll, PollAnswer
from rooms.contract.stand_ins import StandIns
from rooms.contract.table import Instant, People, Scene, Seat, Table, Viewer
from rooms.contract.words import Text, ngettext

PARLOUR = "parlour"  # The place outside every game, and of a game that brings none.

State = TypeVar("State")
Options = TypeVar("Options", bound=Move)


class Preset(StrEnum):
    """The kinds of evening that a host can open a room for."""

    PARTY = auto()
    CLASSROOM = auto()
    PUB = auto()
    CALL = auto()


@dataclass(frozen=True, slots=True)
class Box:
    """A game's fixed facts, such as its title and player counts, as on the lid of a boxed game."""

    title: Text
    icon: str  # An emoji, drawn on the lid of a game that has no place of its own.
    blurb: Text
    fewest: int
    most: int
    deal_label: Text
    lesson: tuple[LessonCard, ...]
    scoring: Text
    rules_template: str
    on_one_phone: bool = False
    # The folder under static/ with the game's styles, art and sounds.
    place: str = PARLOUR

    def misfit(self, table: Table) -> Text | None:
        """Why there are too few players or too many, if there are."""
        players = len(table.seats)
        if players < self.fewest:
            return ngettext(
                "%(game)s needs %(count)s more player.",
                "%(game)s needs %(count)s more players.",
                self.fewest - players,
                game=self.title,
            )
        if players > self.most:
            return ngettext(
                "%(game)s is for up to %(count)s player. Choose %(over)s to sit out, in the menu.",
                "%(game)s is for up to %(count)s players. Choose %(over)s to sit out, in the menu.",
                self.most,
                game=self.title,
                over=players - self.most,
            )
        return None


@dataclass(frozen=True, slots=True)
class Briefing:
    """What the lobby shows of a game's options.

    `summary` is one line for everyone, `forms` let the host change the options, and `problem` is
    why these options can't be dealt, if they can't. `minutes` is how long a game usually takes.
    `notes` are shown to everyone, `asking` on every player's phone, and `private` to one player.
    """

    summary: Text
    forms: Parts = ()
    problem: Text | None = None
    minutes: int | None = None
    notes: Parts = ()
    asking: Parts = ()
    private: Mapping[Seat, Parts] = field(default_factory=dict, repr=False)


@dataclass(frozen=True, slots=True)
class UsedUp:
    """Says that a room has seen all of its chosen deck, and offers the host other decks."""

    text: Text
    repeat_label: Text
    other_decks: Parts = ()


@dataclass(frozen=True, slots=True)
class Feat:
    """Something that a player did in a finished match, which may earn an award.

    Of all the evening's feats with the same `award`, those with the highest `score` win it.
    """

    award: Text
    seat: Seat
    score: int
    detail: Text


class Game(ABC, Generic[State, Options]):
    """Everything that a room needs from a game.

    Only `setup`, `in_language`, `choose`, `options_saved`, `play_in_lobby`, `used_up`, `deal`,
    `record`, `redealt` and `recap` may touch the database.
    """

    key: str
    box: Box
    moves: tuple[type[Move], ...]
    # The options are a move too: the one that the host's set-up form makes.
    default_options: Options
    codec: Codec[State]
    version: int = 1
    # With these, one person can learn the game alone.
    stand_ins: StandIns | None = None
    # The moves that `play_in_lobby` takes.
    lobby_moves: tuple[type[Move], ...] = ()
    # With this, a group's page shows each person's wins by role, and their best feat.
    record_book: RecordBook | None = None

    @abstractmethod
    def setup(self, options: Options, table: Table) -> Briefing:
        """Describes the options for the lobby."""

    def options_for(self, preset: Preset) -> Options:
        """Returns the options that a room starts with, when it is opened with this preset."""
        return self.default_options

    def language_of(self, options: Options) -> str:
        """Returns the language of the words that these options deal, if the game has a choice."""
        return ""

    def in_language(self, options: Options, language: str) -> Options:
        """Returns options that deal words in this language, such as en-us, or in the nearest."""
        return options

    def lesson(self, options: Options) -> tuple[LessonCard, ...]:
        """Returns the cards that teach the game, as it is played with these options."""
        return self.box.lesson

    def choose(self, before: Options, asked: Options) -> Options:
        """Returns the options to store when the host saves the set-up form, or raises `Refused`."""
        return asked

    def options_saved(self, room: int, options: Options) -> None:
        """Is told what the host has chosen, and may still raise `Refused`."""
        return

    def options_to_keep(self, options: Options) -> Options:
        """Returns the options for a group's next evening, without any that suit only this one."""
        return options

    def play_in_lobby(self, room: int, options: Options, move: Move, by: Viewer) -> None:
        """Stores one of `lobby_moves`, or raises `Refused`."""
        raise not_now()

    def used_up(self, room: int, options: Options) -> UsedUp | None:
        """Returns what to ask the host if the next deal would repeat one that the room has seen."""
        return None

    @abstractmethod
    def deal(self, room: int, options: Options, table: Table, scene: Scene) -> State:
        """Returns the first state of a match in the room whose id is `room`."""

    @abstractmethod
    def play(self, state: State, move: Move, by: Viewer, scene: Scene) -> State:
        """Returns the state after `move`, or raises `Refused`. `host_only` is already checked."""

    @abstractmethod
    def players(self, state: State) -> tuple[Seat, ...]:
        """Returns the seats that are in the match."""

    def admit(self, state: State, seat: Seat) -> State:
        """Deals a latecomer in, if it is not too late."""
        return state

    @abstractmethod
    def leave(self, state: State, seat: Seat, scene: Scene) -> State:
        """Returns the state after a player has left for good."""

    @abstractmethod
    def question(self, state: State) -> Hashable:
        """Returns a value for what the table is being asked. When it changes, old forms expire."""

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        """Returns who still has to tap in private. A shared phone is passed in this order."""
        return ()

    def dials(self, state: State) -> tuple[Dial, ...]:
        """Returns the clocks that every screen shows."""
        return ()

    def deadline(self, state: State) -> Instant | None:
        """Returns the game time at which to call `expire`, if a clock is running."""
        return None

    def expire(self, state: State, scene: Scene) -> State:
        """Returns the state once the deadline has passed."""
        return state

    def is_deserted(self, state: State) -> bool:
        """Whether to pause because nobody seems to be playing. It is asked after `expire`."""
        return False

    def wants_redeal(self, state: State) -> Text | None:
        """Returns a player's request for a new deal, if there is one, to put to the host."""
        return None

    def poll(self, state: State) -> Poll | None:
        """Returns what watchers can pick now, if anything."""
        return None

    def is_idle(self, state: State, seat: Seat) -> bool:
        """Whether a player has nothing more to do in this match, and so gets the watchers' poll."""
        return False

    def poll_answers(self, state: State) -> tuple[PollAnswer, ...]:
        """Returns the right answers to the polls of a finished match."""
        return ()

    @abstractmethod
    def screen(self, state: State, viewer: Viewer, people: People) -> Screen:
        """Builds one viewer's screen, which must hold only what that viewer may know."""

    @abstractmethod
    def points(self, state: State) -> Mapping[Seat, int] | None:
        """Returns what each player scored, or None until the game is over."""

    def record(self, match: int, before: State | None, after: State) -> None:
        """Writes the game's own rows, in the move's transaction."""
        return

    def redealt(self, state: State) -> None:
        """Is told that the host abandoned `state` for a new deal."""
        return

    def keepsakes(self, match: int) -> tuple[Link, ...]:
        """Returns links to files to save from a finished match, relative to the room's URL."""
        return ()

    def feats(self, state: State) -> tuple[Feat, ...]:
        """Returns what was notable in a finished match, for the awards that end an evening."""
        return ()

    @abstractmethod
    def recap(self, match: int, snapshot: str, people: People) -> Parts:
        """Tells the story of a finished match, for the page of recaps."""

    def past_recap(self, snapshot: str, people: People) -> Parts:
        """Tells the story of a match that a group has kept, of which only the snapshot is left."""
        return self.recap(0, snapshot, people)

    def poster(self, state: State, people: People) -> Poster | None:
        """Returns a picture to save of a match that a group has kept, if the game has one."""
        return None

    def performances(self, state: State) -> Mapping[Seat, Performance]:
        """Returns how everyone whom a finished match names did, for a group's records."""
        points = self.points(state) or {}
        return {seat: Performance(won=won == max(points.values())) for seat, won in points.items()}

    def state_to_keep(self, state: State) -> State:
        """Returns a finished state without anything that a group and its file shouldn't hold."""
        return state

    def holds_together(self, state: State) -> bool:
        """Whether a state that came from a file could have been reached by playing."""
        return len(self.players(state)) <= self.box.most


AnyGame = Game[Any, Any]
