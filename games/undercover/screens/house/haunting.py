"""Marks the Ghosts among the voters on the cork board."""

from dataclasses import replace

from games.undercover.screens.cork_board import CorkBoard
from games.undercover.state import State
from rooms.contract.parts import Screen
from rooms.contract.table import People, Viewer


def add(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    story = state.story
    if not story.house.ghosts:
        return shown
    ghosts = frozenset(exit.seat for exit in story.exits if exit.round < len(story.rounds))
    board = (replace(p, ghosts=ghosts) if isinstance(p, CorkBoard) else p for p in shown.board)
    return shown._replace(board=tuple(board))
