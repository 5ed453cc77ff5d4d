"""The screen for the talk between the clues and the vote."""

from games.undercover import moves
from games.undercover.screens import rounds
from games.undercover.screens.line_up import under_suspicion
from games.undercover.screens.vote import switch_way
from games.undercover.state import Discussing
from rooms.contract.parts import Prompt, Screen, Tap
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def screen(state: Discussing, viewer: Viewer, people: People) -> Screen:
    story = state.story
    prompt = Prompt(
        _("Talk it over"),
        _("The vote comes when the clock runs down."),
        rounds.eyebrow(story),
        why=_("Whose clue didn’t fit? Don’t say your word!"),
        cue="turn",
        music="silence",
    )
    taps = (Tap(_("Vote now"), moves.CallVote(), "main"),) if viewer.is_host else ()
    board = (under_suspicion(story, story.living, viewer, people),)
    return Screen(prompt, board, taps, switch_way(story, viewer))
