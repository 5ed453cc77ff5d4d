"""Draws the house rules: their own phases, and what they add to the rulebook's screens."""

from games.undercover.screens.house import (
    bulletins,
    haunting,
    roles,
    statements,
    teaching,
    typing_turn,
)
from games.undercover.state import State
from rooms.contract.parts import Screen
from rooms.contract.table import People, Viewer

_ADDITIONS = (
    roles.add,
    haunting.add,
    typing_turn.add_form,
    bulletins.add,
    statements.add,
    teaching.add,
)


def add_to(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    if state.story.house.has_rules:
        for add in _ADDITIONS:
            shown = add(shown, state, viewer, people)
    return shown
