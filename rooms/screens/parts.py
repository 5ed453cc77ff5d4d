"""The parts that the room draws, as opposed to a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple
from urllib.parse import urlsplit

import segno

from rooms.contract.clock import Dial
from rooms.contract.parts import Badge, Group, LessonCard, Part
from rooms.contract.table import Instant, Person
from rooms.contract.words import Text, _, ngettext
from rooms.state.visitor import is_this_machine

TRY_AGAIN = _("That wasn’t saved, but the game is safe. Try again.")
_WALL_LETTERS = 190  # How much the TV's wall holds.
_FRAME_LETTERS = 7


def width_in_letters(people: Iterable[Person]) -> int:
    """Returns how wide these portraits are in a row. A short name is as wide as its frame."""
    return sum(max(len(person.name), _FRAME_LETTERS) for person in people)


def qr_code(url: str) -> str:
    """Returns an address's QR code, as SVG to put in a page."""
    return segno.make(url, micro=False).svg_inline(border=2, dark="#2a1846", omitsize=True)


@dataclass(frozen=True, slots=True)
class Place(Part):
    """Names the place that the page is in, and links to the styles of the chosen game's."""

    template = "room/parts/place.html"
    name: str
    of_the_game: str


@dataclass(frozen=True, slots=True)
class Pace(Part):
    """Tells a page's script how fast to animate, and to skip ahead whenever `skips` rises."""

    template = "room/parts/pace.html"
    brisk: bool
    skips: int
    may_skip: bool
    has_button: bool


@dataclass(frozen=True, slots=True)
class Bar(Part):
    template = "room/parts/bar.html"
    game: Text
    me: Person | None
    code: str
    locked: bool
    table: int | None = None


@dataclass(frozen=True, slots=True)
class Stage(Part):
    """The frame in a player's page that holds the room page, when the table is playing apart."""

    template = "room/parts/stage.html"
    code: str


@dataclass(frozen=True, slots=True)
class Invitation(Part):
    template = "room/parts/invitation.html"
    origin: str
    code: str

    @property
    def url(self) -> str:
        return f"{self.origin}/{self.code}"

    @property
    def is_out_of_reach(self) -> bool:
        """Whether the address is one like localhost, which no phone can reach."""
        return is_this_machine(urlsplit(self.origin).hostname or "")

    @property
    def site(self) -> str:
        return self.origin.partition("//")[2]

    @property
    def qr(self) -> str:
        return qr_code(self.url)


@dataclass(frozen=True, slots=True)
class InvitationLink(Part):
    """The room's address, to copy into a chat."""

    template = "room/parts/invitation_link.html"
    url: str


@dataclass(frozen=True, slots=True)
class SealedInvitation(Part):
    """Stands in for the invitation while the code is hidden."""

    template = "room/parts/sealed_invitation.html"
    text: Text


@dataclass(frozen=True, slots=True)
class Roster(Part):
    """The players, as portraits on the wall."""

    template = "room/parts/roster.html"
    badges: tuple[Badge, ...]
    has_room: bool

    @property
    def is_crowded(self) -> bool:
        """Whether the names need so much of the wall that the portraits must shrink beside them."""
        return width_in_letters(badge.person for badge in self.badges) > _WALL_LETTERS


@dataclass(frozen=True, slots=True)
class Seats(Group):
    """Buttons that are each a player's portrait."""

    template = "room/parts/seats.html"


@dataclass(frozen=True, slots=True)
class Drawing(Part):
    """A square picture from the static files, for a screen that has nothing else to show."""

    template = "room/parts/drawing.html"
    path: str


TEAPOT = Drawing("parlour/art/teapot.svg")


@dataclass(frozen=True, slots=True)
class Shuffle(Part):
    """The scene of a redeal: cards that gather and fan out again."""

    template = "room/parts/shuffle.html"
    title: Text
    detail: Text


@dataclass(frozen=True, slots=True)
class Lesson(Part):
    template = "room/parts/lesson.html"
    cards: tuple[LessonCard, ...]


@dataclass(frozen=True, slots=True)
class Rules(Part):
    template = "room/parts/rules.html"
    title: Text
    page: str
    scoring: Text


@dataclass(frozen=True, slots=True)
class Portrait(Part):
    template = "room/parts/portrait.html"
    person: Person
    in_frame: bool = False


class Score(NamedTuple):
    place: int
    person: Person
    points: int
    latest: int  # How many of the points are from their latest game.

    @property
    def in_words(self) -> Text:
        return ngettext("%(count)s point", "%(count)s points", self.points)


@dataclass(frozen=True, slots=True)
class Scoreboard(Part):
    template = "room/parts/scoreboard.html"
    scores: tuple[Score, ...]
    scoring: tuple[tuple[Text, Text], ...]
    left_out: int = 0

    def percent(self, score: Score) -> int:
        """Returns a score's length as a bar, beside the leader's."""
        return round(100 * score.points / max(self.scores[0].points, 1))

    @property
    def the_rest(self) -> Text:
        return ngettext(
            "%(count)s more player is under Scores on your phones.",
            "%(count)s more players are under Scores on your phones.",
            self.left_out,
        )


@dataclass(frozen=True, slots=True)
class Winnings(Part):
    """A player's points from one game, and their place in the evening."""

    template = "room/parts/winnings.html"
    points: int
    place: int
    players: int


@dataclass(frozen=True, slots=True)
class Notice(Part):
    """Why a tap was refused."""

    template = "room/parts/notice.html"
    text: Text


@dataclass(frozen=True, slots=True)
class ClockFace(Part):
    """A clock as it reads at one second."""

    template = "room/parts/clock_face.html"
    label: Text
    style: str
    left: int
    seconds: int
    running: bool

    @classmethod
    def of(cls, dial: Dial, now: Instant, *, paused: bool) -> "ClockFace":
        running = dial.clock.deadline is not None and not paused
        left = ceil(round(dial.clock.left(now), 3))
        return cls(dial.label, dial.face, left, dial.clock.seconds, running)

    @property
    def digits(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"

    @property
    def urgent(self) -> bool:
        return self.left <= 10 < self.seconds and (self.running or not self.left)
