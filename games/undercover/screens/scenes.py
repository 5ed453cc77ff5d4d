"""The moments that cover the screen: a stamp falls, a guess is typed out, a format is drawn.

Each stamp falls after the same pause and the same sound, so that nothing foretells it.
"""

from dataclasses import dataclass, replace

from games.undercover.screens.parts import FormatCard
from games.undercover.screens.rounds import format_card
from games.undercover.state import Ending, Exit, Finished, Story
from rooms.contract.parts import Cue, Moment, Part
from rooms.contract.sharing import shared
from rooms.contract.table import People, Person
from rooms.contract.words import Text, _

_LINES = {
    Ending.ALL_CAUGHT: "end-all-caught",
    Ending.OVERPOWERED: "end-overpowered",
    Ending.WORD_GUESSED: "end-word-guessed",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """A stamp on `person`'s photograph, or on their `guess`, with a caption under it."""

    person: Person | None
    stamp: Text
    caption: Text
    sting: Cue
    line: str = ""
    undercover: bool = False
    guess: str | None = None


@dataclass(frozen=True, slots=True)
class FilmScene(Part):
    template = "undercover/scene.html"
    verdict: Verdict | None = None
    drawn: FormatCard | None = None


@shared
def new_round(story: Story, people: People) -> Moment:
    """Shows how the last round ended, and what was drawn for this one."""
    key, drawn = f"round-{len(story.rounds)}", format_card(story)
    out = [e for e in story.exits if e.round == len(story.rounds) - 1 and e.how != "left"]
    if not out:
        return Moment(key, "", drawn.name, cue="deal", scene=FilmScene(drawn=drawn))
    verdict = _going_out(out[-1], story, people)
    if len(out) > 1:
        names = tuple(people[exit.seat] for exit in out)
        verdict = replace(verdict, caption=_("%(names)s are out", names=names))
    return _stamped(key, verdict, drawn)


def avenger(person: Person, story: Story) -> Moment:
    caption = _("%(name)s won’t go alone", name=person)
    undercover = story.is_undercover(person.seat)
    return _stamped("avenger", Verdict(person, _("Avenger"), caption, "caught", "", undercover))


def caught(person: Person) -> Moment:
    caption = _("%(name)s is caught", name=person)
    verdict = Verdict(person, _("Undercover"), caption, "caught", "caught", undercover=True)
    return _stamped(f"caught-{person.seat}", verdict)


def the_end(state: Finished, winners: Text, people: People) -> Moment:
    """Shows what decided the game. A guess is public now, so it is typed out."""
    story = state.story
    right = next((exit for exit in story.exits if exit.guessed_right), None)
    exit, sting = right or story.exits[-1], "lose" if state.undercovers_won else "win"
    if exit.how == "left":
        verdict = Verdict(None, _("Case closed"), winners, sting)
    else:
        verdict = replace(_going_out(exit, story, people), caption=winners, guess=exit.guess)
    if right:
        verdict = replace(verdict, stamp=_("Right!"))
    line = _LINES.get(state.ending, "")
    return _stamped(f"end-{state.ending}", replace(verdict, sting=sting, line=line))


def _going_out(exit: Exit, story: Story, people: People) -> Verdict:
    """Returns the verdict on a player whose turn to guess, if they had one, is over."""
    person = people[exit.seat]
    out = _("%(name)s is out", name=person)
    if not story.is_undercover(exit.seat):
        return Verdict(person, _("Civilian"), out, "innocent", "civilian-out")
    if not exit.guess:
        return Verdict(person, _("No guess"), out, "caught", undercover=True)
    wrong = _("%(name)s guessed wrong", name=person)
    return Verdict(person, _("Wrong guess"), wrong, "caught", "wrong-guess", undercover=True)


def _stamped(key: str, verdict: Verdict, drawn: FormatCard | None = None) -> Moment:
    return Moment(key, "", verdict.caption, cue="suspense", scene=FilmScene(verdict, drawn))
