"""What a group's records keep of a finished game of FAM."""

from collections.abc import Mapping
from dataclasses import replace

from games.fam.rules.choosing import MOST
from games.fam.state import Finished, State
from rooms.contract.groups import Performance, RecordBook
from rooms.contract.table import Seat
from rooms.contract.words import _, ngettext

RECORD_BOOK = RecordBook(
    roles={
        "head": _("Head of a Family"),
        # Translators: A heading for the games in which a player was adopted.
        "adopted": _("Adopted"),
    },
    best=_("Biggest Family"),
    best_in_words=lambda size: ngettext("%(count)s player", "%(count)s players", size),
)


def performances(state: State) -> Mapping[Seat, Performance]:
    """Gives each player the largest Family that they ever headed. A leaver has no role."""
    if not isinstance(state, Finished):
        return {}
    families = state.families
    stayed = {
        seat: Performance(
            "head" if seat in families.heads else "adopted",
            families.head_of(seat) in state.winners,
            len(families.members(seat)),
        )
        for seat in families.seats
    }
    return dict.fromkeys(state.cast.revealed, Performance()) | stayed


def state_to_keep(state: State) -> State:
    """Blots out for good the write-ins that the host has hidden."""
    if not isinstance(state, Finished) or not state.cast.hidden:
        return state
    cast, shown = state.cast, state.cast.shown
    blotted = replace(
        cast,
        identities={seat: shown(identity) for seat, identity in cast.identities.items()},
        chosen={seat: shown(identity) for seat, identity in cast.chosen.items()},
        out_of_play=tuple(map(shown, cast.out_of_play)),
        red_herrings=tuple(map(shown, cast.red_herrings)),
        write_ins=tuple(map(shown, cast.write_ins)),
        hidden=(),
    )
    return replace(state, cast=blotted)


def holds_together(state: State) -> bool:
    """Whether a finished game's adoptions make trees of its own players, headed by its winners."""
    if not isinstance(state, Finished) or len(state.cast.revealed) > MOST:
        return False
    families = state.families
    adopted = [seat for seat, _by in families.adoptions]
    if len(adopted) != len(set(adopted)) or len(adopted) > MOST:
        return False
    in_trees = [seat for head in families.heads for seat in families.members(head)]
    return (
        sorted(in_trees) == sorted(families.seats) == sorted(state.cast.identities)
        and set(adopted) <= set(in_trees)
        and set(state.winners) <= set(families.heads)
        and bool(state.winners)
    )
