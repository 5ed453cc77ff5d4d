"""The parts that only Undercover draws."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from games.undercover.state import Format
from rooms.contract.parts import Label, Lineup, Part, Prompt, Secret
from rooms.contract.table import Person, Seat
from rooms.contract.words import Text, _

MOST_IN_A_ROW = 10
_LONGEST_SHORT_NAME = 8


@dataclass(frozen=True, slots=True)
class FormatCard(Part):
    template = "undercover/format.html"
    format: Format
    name: Text
    rule: Text


FORMATS = {
    card.format: card
    for card in (
        FormatCard(Format.CLUE_WORD, _("Clue Word"), _("Say one word related to yours.")),
        FormatCard(Format.CHARADES, _("Charades"), _("Act it out. No sounds!")),
        FormatCard(
            Format.RHYMING_WORD,
            _("Rhyming Word"),
            _("Say a word that rhymes with yours, but not your word."),
        ),
        FormatCard(
            Format.VERB_ROUND, _("Verb Round"), _("Say an action that goes with your word.")
        ),
    )
}


@dataclass(frozen=True, slots=True, kw_only=True)
class PromptWithCard(Prompt):
    """A TV's headline with a card pinned beside it, which leaves the whole board to the line-up."""

    template = "undercover/prompt_with_card.html"
    card: Part

    @classmethod
    def of(cls, prompt: Prompt, card: Part) -> "PromptWithCard":
        return cls(**_values(prompt), card=card)


@dataclass(frozen=True, slots=True, kw_only=True)
class Banner(Prompt):
    """A headline taped to the cork board, with its hint on a sticky note.

    One that has a `drum_roll` shows only that until the votes have landed.
    """

    template = "undercover/banner.html"
    drum_roll: Text | None = None

    @classmethod
    def of(cls, prompt: Prompt, drum_roll: Text | None = None) -> "Banner":
        return cls(**_values(prompt), drum_roll=drum_roll)


def _values(prompt: Prompt) -> dict[str, Any]:
    return {each.name: getattr(prompt, each.name) for each in fields(Prompt)}


@dataclass(frozen=True, slots=True)
class Dossier(Secret):
    """A player's card, as a sheet in a folder. At full size it is headed with its `agent`.

    Its `lines` are each a house role's heading, and what the player is told about it.
    """

    template = "undercover/dossier.html"
    agent: Person | None = None
    lines: tuple[tuple[Text, Label], ...] = ()


@dataclass(frozen=True, slots=True)
class Desk(Part):
    """A picture of the detective's desk, for a screen that has nothing else to show."""

    template = "undercover/desk.html"


@dataclass(frozen=True, slots=True)
class Suspects(Lineup):
    """The line-up. Those who are `out` are stamped, and the `disguised` are known Undercovers."""

    template = "undercover/suspects.html"
    out: tuple[Seat, ...] = ()
    disguised: tuple[Seat, ...] = ()
    decoys: tuple[Seat, ...] = ()  # Only once the game is over.

    @property
    def across(self) -> int:
        count = len(self.badges)
        return count if count <= MOST_IN_A_ROW else (count + 1) // 2

    @property
    def long_named(self) -> set[Seat]:
        """Those whose placards need smaller letters and more room."""
        return {b.person.seat for b in self.badges if len(b.person.name) > _LONGEST_SHORT_NAME}


@dataclass(frozen=True, slots=True)
class Photograph(Part):
    """A caught Undercover, in their disguise."""

    template = "undercover/photograph.html"
    person: Person


@dataclass(frozen=True, slots=True)
class Pile:
    suspect: Person
    voters: tuple[Person, ...]
    leads: bool


@dataclass(frozen=True, slots=True)
class Votes(Part):
    template = "undercover/votes.html"
    piles: tuple[Pile, ...]


@dataclass(frozen=True, slots=True)
class Words(Part):
    """Cards, face up: each a caption and a word. `meanings` go with them in order."""

    template = "undercover/words.html"
    words: tuple[tuple[Text, str], ...]
    meanings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Chapter:
    card: FormatCard
    lines: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Rounds(Part):
    template = "undercover/rounds.html"
    chapters: tuple[Chapter, ...]


@dataclass(frozen=True, slots=True)
class Sketch(Part):
    """A lesson's picture: suspects, given by avatar number, and what each holds, says or votes.

    The last of them is the Undercover.
    """

    template = "undercover/sketch.html"
    lines: tuple[tuple[int, Text], ...]
    style: Literal["held", "spoken", "pointed"]
    disguised: bool = False

    @property
    def speakers(self) -> list[tuple[Person, Text]]:
        return [(Person(0, "", avatar), text) for avatar, text in self.lines]
