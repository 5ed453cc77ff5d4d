"""Ghosts: players who are out go on voting, for as long as they stay in the room."""

from games.undercover.state import Story
from rooms.contract.table import Seat


def voters(story: Story) -> tuple[Seat, ...]:
    if not story.house.ghosts:
        return story.living
    left = {*story.gone, *(exit.seat for exit in story.exits if exit.how == "left")}
    return tuple(seat for seat in story.roles if seat not in left)
