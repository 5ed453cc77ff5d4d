"""Lovers: two players know each other's name, and when one goes out, so does the other."""

from games.undercover.moves import SetUp
from games.undercover.state import Exit, Story
from rooms.contract.table import Seat
from rooms.contract.words import Text, ngettext

FEWEST = 6


def broken_limit(options: SetUp, players: int) -> Text | None:
    if options.lovers and players < FEWEST:
        return ngettext(
            "The Lovers need at least %(count)s player.",
            "The Lovers need at least %(count)s players.",
            FEWEST,
        )
    return None


def lover_of(story: Story, seat: Seat) -> Seat | None:
    pair = story.house.lovers
    return next(other for other in pair if other != seat) if seat in pair else None


def follower(story: Story) -> Exit | None:
    """Returns the exit of a Lover whose other half has gone out.

    Leaving the room doesn't count, or a flat battery would put somebody else out of the game.
    """
    for exit in story.exits:
        other = lover_of(story, exit.seat)
        if other is not None and other in story.living and exit.how != "left":
            return Exit(other, len(story.rounds), "heartbroken")
    return None
