"""Rewords FAM's prompts for players on a call, who can't change seats or whisper."""

from dataclasses import replace

from games.fam.state import Gathering, Play, Reading, State
from rooms.contract.parts import Prompt
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def reword(prompt: Prompt, state: State, viewer: Viewer, people: People) -> Prompt:
    """The narrator's lines for these prompts assume one room, and so are left out."""
    match state:
        case Reading() if viewer.me != state.reader:
            title = _("Listen to %(name)s", name=people[state.reader])
            return replace(prompt, title=title, line="" if state.position is None else prompt.line)
        case Play(turn=Gathering(guesser)):
            title = _("Welcome to %(name)s’s Family", name=people[guesser])
            why = _("Once adopted you stop guessing, but can message reminders to your Head.")
            return replace(prompt, title=title, why=prompt.why and why, line="")
    return prompt
