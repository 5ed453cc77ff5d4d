"""The components that every game builds its screens from.

A part is a small immutable value with a template. Equal parts draw equal HTML, so a room draws each
one once, and sends a page only the parts that changed.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from rooms.contract.moves import Move
from rooms.contract.table import Person
from rooms.contract.words import Text

Label = Text | Person | str
Look = Literal["main", "quiet", "yes", "no", "chosen"]
# A sound effect, by its file's name in the place's audio folder or else in the parlour's.
Cue = str
Music = Literal["theme", "tense", "silence"]


@dataclass(frozen=True, slots=True)
class Part:
    template: ClassVar[str]
    # Off for a large part that does little but draw others, which are cached themselves.
    is_html_cached: ClassVar[bool] = True

    @property
    def cache_slot(self) -> Hashable | None:
        """Returns the slot in which a room keeps this part's HTML from one move to the next.

        It suits a part that each player has one of, since a move leaves most of them as they were.
        """
        return None


Parts = tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Input:
    """Lets the player fill in the field `name` of a tap's move."""

    template: ClassVar[str]
    name: str
    label: Text


@dataclass(frozen=True, slots=True)
class TextBox(Input):
    template = "room/parts/inputs/text_box.html"
    numeric: bool = False
    masked: bool = False


@dataclass(frozen=True, slots=True)
class TextArea(Input):
    template = "room/parts/inputs/text_area.html"
    help: Text


@dataclass(frozen=True, slots=True)
class Select(Input):
    template = "room/parts/inputs/select.html"
    choices: tuple[tuple[str | int | None, Label], ...]


@dataclass(frozen=True, slots=True)
class Checks(Input):
    template = "room/parts/inputs/checks.html"
    choices: tuple[tuple[int, Label], ...]


@dataclass(frozen=True, slots=True)
class Check(Input):
    """One checkbox, for a boolean field whose default is False."""

    template = "room/parts/inputs/check.html"
    help: Text | None = None


@dataclass(frozen=True, slots=True)
class Tap(Part):
    """A form with one button, which makes `move`.

    With `needs_a_look`, a page's script holds the button back until its `Secret` has been opened.
    """

    template = "room/parts/tap.html"
    label: Label
    move: Move
    look: Look = "quiet"
    inputs: tuple[Input, ...] = ()
    needs_a_look: bool = False
    # The inputs from this position on are folded away under this heading.
    fold: tuple[int, Text] | None = None

    @property
    def cache_slot(self) -> Hashable | None:
        return (self.move.verb(), self.label.seat) if isinstance(self.label, Person) else None

    @property
    def settled(self) -> list[tuple[str, object]]:
        """The move's fields that no input asks for, which become the form's hidden fields."""
        asked = {each.name for each in self.inputs}
        return [
            (name, value)
            for name, given in vars(self.move).items()
            if name not in asked and given is not None
            for value in (given if isinstance(given, tuple) else (given,))
        ]


@dataclass(frozen=True, slots=True)
class Sheet(Part):
    """A button that opens `parts` in a dialog over the screen, with no request to the server."""

    template = "room/parts/sheet.html"
    label: Label
    title: Text
    parts: Parts
    look: Look = "quiet"


@dataclass(frozen=True, slots=True)
class Group(Part):
    template = "room/parts/group.html"
    is_html_cached = False
    parts: Parts
    layout: Literal["row", "grid", "list", "stationery"] = "row"
    heading: Text | None = None


@dataclass(frozen=True, slots=True)
class Link(Part):
    template = "room/parts/link.html"
    label: Text
    href: str
    download: bool = False
    look: Look = "quiet"


@dataclass(frozen=True, slots=True)
class Note(Part):
    template = "room/parts/note.html"
    text: Text
    tone: Literal["soft", "warning"] = "soft"


@dataclass(frozen=True, slots=True)
class Progress(Part):
    """Shows how many players have done something, without saying who."""

    template = "room/parts/progress.html"
    text: Text
    done: int
    of: int

    @property
    def pips(self) -> list[bool]:
        return [number < self.done for number in range(self.of)]


class Badge(NamedTuple):
    """A player's animal and name, with an optional caption."""

    person: Person
    caption: Label = ""
    mark: Literal["", "lit", "dim"] = ""


@dataclass(frozen=True, slots=True)
class Lineup(Part):
    """A row of players."""

    template = "room/parts/lineup.html"
    badges: tuple[Badge, ...]
    style: Literal["plain", "numbered", "one-by-one"] = "plain"


@dataclass(frozen=True, slots=True)
class Emblem(Part):
    """A large picture for a screen that has nothing else to show."""

    template = "room/parts/emblem.html"
    icon: str


@dataclass(frozen=True, slots=True)
class Secret(Part):
    """A card that stays face down until it is held."""

    template = "room/parts/secret.html"
    label: Text
    caption: Text
    secret: Text | str
    small: bool = False


@dataclass(frozen=True, slots=True)
class Bubbles(Part):
    """A picture for a lesson: animals, given by avatar number, and what each says or holds."""

    template = "room/parts/bubbles.html"
    lines: tuple[tuple[int, Text], ...]
    style: Literal["speech", "cards", "tree"] = "speech"

    @property
    def speakers(self) -> list[tuple[Person, Text]]:
        return [(Person(0, "", avatar), text) for avatar, text in self.lines]


@dataclass(frozen=True, slots=True)
class LessonCard:
    picture: Part
    title: Text
    text: Text
    narrated: bool = True  # False for a card that the narrator's line would contradict.


class HouseRule(NamedTuple):
    """A house rule's name, and a sentence or two that teach it."""

    title: Text
    text: Text


@dataclass(frozen=True, slots=True)
class HouseRules(Part):
    """Teaches the house rules that are on."""

    template = "room/parts/house_rules.html"
    rules: tuple[HouseRule, ...]


@dataclass(frozen=True, slots=True)
class Prompt(Part):
    """The headline: who does what now.

    Screen readers announce it aloud whenever it changes, so it must hold no secret and no count.
    """

    template = "room/parts/prompt.html"
    title: Text
    hint: Text | None = None
    eyebrow: Text | None = None
    why: Text | None = None
    cue: Cue = ""
    my_turn: bool = False
    line: str = ""  # What the narrator says, by its key in the place's lines.
    music: Music = "theme"


@dataclass(frozen=True, slots=True)
class Moment(Part):
    """A brief flash over the whole screen. It plays when `key` changes, never on a reload."""

    template = "room/parts/moment.html"
    key: str
    icon: str
    title: Text
    detail: Text | None = None
    tone: Literal["gold", "yes", "no"] = "gold"
    cue: Cue = ""
    line: str = ""
    scene: Part | None = None  # Drawn in place of the icon and the words.


class Screen(NamedTuple):
    """Everything that one viewer may see and tap. `tools` are shown only to a host."""

    prompt: Prompt
    board: Parts = ()
    taps: Parts = ()
    tools: Parts = ()
    moment: Moment | None = None


def confirm(label: Label, question: Text, yes: Text, move: Move, look: Look = "quiet") -> Sheet:
    """Returns a button that asks `question` before it makes `move`."""
    return Sheet(label, question, (Tap(yes, move, "main"),), look)
