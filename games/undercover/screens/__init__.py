"""Builds what each viewer of a game of Undercover sees."""

from games.undercover.screens import clues, ending, hiding, house, redeal, scenes, vote
from games.undercover.screens.cards import being_out, card, out_so_far
from games.undercover.screens.house import avenging, discussing, typing_turn
from games.undercover.state import (
    Acting,
    Avenging,
    Clues,
    Discussing,
    Finished,
    LastGuess,
    Peeking,
    Pointing,
    Signal,
    State,
    Tally,
    Typing,
    Voting,
)
from rooms.contract.clock import Clock, Dial
from rooms.contract.parts import Screen
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def screen(state: State, viewer: Viewer, people: People) -> Screen:
    shown = house.add_to(_of_the_phase(state, viewer, people), state, viewer, people)
    return redeal.add(shown, state, viewer)


def _of_the_phase(state: State, viewer: Viewer, people: People) -> Screen:
    match state:
        case Peeking():
            return clues.peeking(state, viewer, people)
        case LastGuess():
            return ending.last_guess(state, viewer, people)
        case Avenging():
            return avenging.screen(state, viewer, people)
        case Finished():
            return hiding.add(ending.finished(state, viewer, people), state, viewer, people)
        case Signal():
            shown = vote.signal(state, viewer, people)
        case Clues():
            shown = clues.clues(state, viewer, people)
        case Acting():
            shown = clues.acting(state, viewer, people)
        case Typing():
            shown = typing_turn.screen(state, viewer, people)
        case Discussing():
            shown = discussing.screen(state, viewer, people)
        case Pointing():
            shown = vote.pointing(state, viewer, people)
        case Voting():
            shown = vote.voting(state, viewer, people)
        case Tally():
            shown = vote.tally(state, viewer, people)
    story = state.story
    board = (*being_out(story, viewer), *shown.board)
    if not isinstance(state, Signal) and not viewer.on_tv:
        board += (*card(story, viewer, people, small=True), *out_so_far(story, people))
    # The round keeps its moment to its end, or a page loaded during the vote would play it on
    # going back to the clues.
    return shown._replace(board=board, moment=scenes.new_round(story, people))


def dials(state: State) -> tuple[Dial, ...]:
    match state:
        case Signal():
            return (Dial(_("Get ready to vote"), state.clock, "count"),)
        case Acting():
            return (Dial(_("Get ready") if state.warming_up else _("Act!"), state.clock),)
        case Typing():
            # Translators: Labels a clock: the time left to type a clue.
            return (Dial(_("To type a clue"), state.clock),)
        case Discussing():
            return (Dial(_("Until the vote"), state.clock),)
        case Tally(clock=Clock() as clock):
            return (Dial(_("Until the round ends"), clock),)
    return ()
