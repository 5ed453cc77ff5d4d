"""Builds the line-up of suspects."""

from collections.abc import Iterable

from games.undercover.screens.cards import those_out
from games.undercover.screens.parts import Suspects
from games.undercover.state import Story
from rooms.contract.parts import Badge
from rooms.contract.sharing import shared
from rooms.contract.table import People, Seat, Viewer
from rooms.contract.words import _


def in_speaking_order(story: Story, lit: Seat | None, viewer: Viewer, people: People) -> Suspects:
    return _with_those_out(_speakers(story, lit, people), story, viewer, people)


@shared
def _speakers(story: Story, lit: Seat | None, people: People) -> Suspects:
    badges = tuple(
        # Translators: A player's place in the order of clues.
        Badge(people[seat], _("no. %(number)s", number=number), "lit" if seat == lit else "")
        for number, seat in enumerate(story.speaking_order, start=1)
    )
    return Suspects(badges, "numbered")


def under_suspicion(
    story: Story, seats: Iterable[Seat], viewer: Viewer, people: People
) -> Suspects:
    line = Suspects(tuple(Badge(people[seat]) for seat in seats))
    return _with_those_out(line, story, viewer, people)


def _with_those_out(line: Suspects, story: Story, viewer: Viewer, people: People) -> Suspects:
    """On a TV, those who are out stand at the end of the line. A phone lists them under it."""
    if not viewer.on_tv:
        return line
    out = tuple(exit.seat for exit in story.exits)
    disguised = tuple(filter(story.is_undercover, out))
    return Suspects(line.badges + those_out(story, people), line.style, out, disguised)
