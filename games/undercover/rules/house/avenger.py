"""The Avenger: one player who, when voted out, takes another of their choice along."""

from games.undercover.moves import SetUp
from games.undercover.state import Avenging, Exit, Story
from rooms.contract.moves import Refused, must_speak_for
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import Text, _, ngettext

FEWEST = 5


def broken_limit(options: SetUp, players: int) -> Text | None:
    if options.avenger and players < FEWEST:
        return ngettext(
            "The Avenger needs at least %(count)s player.",
            "The Avenger needs at least %(count)s players.",
            FEWEST,
        )
    return None


def turn(story: Story) -> Avenging | None:
    """Gives the Avenger their choice, if this round's vote put them out and they haven't had it."""
    seat = story.house.avenger
    if seat is None or seat in story.gone or not story.living:
        return None
    this_round = [exit for exit in story.exits if exit.round == len(story.rounds)]
    voted_out = any(exit.seat == seat and exit.by_vote for exit in this_round)
    has_chosen = any(exit.how == "taken" for exit in this_round)
    return Avenging(story, seat) if voted_out and not has_chosen else None


def take(state: Avenging, victim: Seat, by: Viewer) -> Exit:
    """The choice is no secret, so the Avenger may say it aloud for the host to tap."""
    must_speak_for(by, state.avenger)
    if victim not in state.story.living:
        raise Refused(_("Choose a player who is still in."))
    return Exit(victim, len(state.story.rounds), "taken")
