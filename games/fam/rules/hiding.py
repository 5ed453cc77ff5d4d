"""The rules by which the host takes a rude write-in off the screens."""

from dataclasses import replace

from games.fam.rules import reading
from games.fam.state import Choosing, Finished, ScreenReading, State
from rooms.contract.moves import not_now


def on_show(state: State) -> tuple[str, ...]:
    """Returns the typed identities that the whole table is shown, hidden ones included.

    While the screen reads, the current identity counts whether or not it was typed. Otherwise the
    host could tell a write-in from a red herring.
    """
    if isinstance(state, Choosing):
        return ()
    if isinstance(state, Finished):
        return state.cast.write_ins
    gone = tuple(name for name in state.cast.out_of_play if name in state.cast.write_ins)
    if isinstance(state, ScreenReading) and state.position is not None:
        return reading.identity_at(state, state.position), *gone
    return gone


def hide(state: State, place: int) -> State:
    """Hides an identity for the rest of the game, and from its reveal, recap and poster."""
    shown = on_show(state)
    if isinstance(state, Choosing) or place not in range(len(shown)):
        raise not_now()
    hidden = tuple(dict.fromkeys((*state.cast.hidden, shown[place])))
    return replace(state, cast=replace(state.cast, hidden=hidden))
