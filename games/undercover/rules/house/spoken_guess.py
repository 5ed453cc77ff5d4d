"""Spoken last guess: a caught Undercover says it aloud, and whoever holds their phone types it."""

from games.undercover.state import LastGuess
from rooms.contract.table import Seat, Viewer


def may_type(state: LastGuess, by: Viewer) -> bool:
    return state.guesser in by.seats if state.story.house.spoken_guess else by.me == state.guesser


def waiting_for(state: LastGuess) -> tuple[Seat, ...]:
    """Returns whom a shared phone must be passed to: nobody, for a guess that is said aloud."""
    return () if state.story.house.spoken_guess else (state.guesser,)
