"""The rules for "I don't know this word", which asks the host for a redeal without a name."""

from dataclasses import replace

from games.undercover.state import Finished, State
from rooms.contract.table import Seat
from rooms.contract.words import Text, _


def can_ask(state: State) -> bool:
    """Whether it is still early enough: nobody has been voted out."""
    return not isinstance(state, Finished) and not any(e.by_vote for e in state.story.exits)


def ask(state: State, seat: Seat) -> State:
    """An Undercover may ask too. If they couldn't, asking would prove a player innocent."""
    puzzled = tuple(sorted({*state.story.puzzled, seat}))
    return replace(state, story=replace(state.story, puzzled=puzzled))


def request(state: State) -> Text | None:
    if state.story.puzzled and can_ask(state):
        return _("Someone doesn’t know their word, and asks for a redeal.")
    return None
