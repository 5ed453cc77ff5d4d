"""Adds the house roles to a player's card. Every card gets the same lines, so none stands out."""

from collections.abc import Iterator
from dataclasses import replace

from games.undercover.rules.house import lovers
from games.undercover.screens.parts import Dossier
from games.undercover.state import State, Story
from rooms.contract.parts import Label, Screen
from rooms.contract.table import People, Seat, Viewer
from rooms.contract.words import Text, _


def add(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    if viewer.me is None:
        return shown
    lines = tuple(_lines(state.story, viewer.me, people))
    board = (replace(p, lines=lines) if isinstance(p, Dossier) else p for p in shown.board)
    return shown._replace(board=tuple(board))


def _lines(story: Story, seat: Seat, people: People) -> Iterator[tuple[Text, Label]]:
    if story.house.lovers:
        lover = lovers.lover_of(story, seat)
        yield _("Your Lover"), _("Nobody") if lover is None else people[lover]
    if story.house.avenger is not None:
        yield _("Avenger"), _("It’s you") if seat == story.house.avenger else _("Not you")
