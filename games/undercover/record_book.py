"""What a group's records keep of a finished game of Undercover."""

from collections.abc import Mapping
from dataclasses import replace

from games.undercover.feats import votes_survived
from games.undercover.rules.deal import MOST
from games.undercover.state import Finished, Role, State
from rooms.contract.groups import Performance, RecordBook
from rooms.contract.table import Seat
from rooms.contract.words import _, ngettext

RECORD_BOOK = RecordBook(
    roles={
        # Translators: The role that holds the real word.
        Role.REGULAR: _("Regular"),
        # Translators: The role that holds the similar word, and a deck's column of those words.
        Role.DECOY: _("Decoy"),
        Role.UNDERCOVER: _("Undercover"),
    },
    best=_("Best bluff"),
    best_in_words=lambda rounds: ngettext(
        "Lasted %(count)s round with no word.", "Lasted %(count)s rounds with no word.", rounds
    ),
)


def performances(state: State) -> Mapping[Seat, Performance]:
    winners = state.winners if isinstance(state, Finished) else ()
    bluffs = votes_survived(state.story)
    return {
        seat: Performance(role.value, seat in winners, bluffs[seat])
        for seat, role in state.story.roles.items()
    }


def state_to_keep(state: State) -> State:
    """Forgets who didn't know their word, which they said in confidence."""
    return replace(state, story=replace(state.story, puzzled=()))


def holds_together(state: State) -> bool:
    """Whether a game names only its own players, each goes out once, and its rounds add up."""
    story, house = state.story, state.story.house
    out = [exit.seat for exit in story.exits]
    named = {
        *out,
        *(seat for exit in story.exits for vote in exit.votes.items() for seat in vote),
        *(round.starter for round in story.rounds),
        *(clue.seat for round in story.rounds for clue in round.clues),
        *house.lovers,
        *(seat for seat in (house.typist, house.avenger) if seat is not None),
    }
    return (
        0 < len(story.roles) <= MOST
        and named <= story.roles.keys()
        and len(out) == len(set(out))
        and len(house.lovers) in (0, 2)
        and len(story.rounds) <= MOST
        and all(int(exit.by_vote) <= exit.round <= len(story.rounds) for exit in story.exits)
    )
