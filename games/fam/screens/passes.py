"""Says how far a reading has got, whether a Reader or the screen is reading."""

from games.fam.state import Reading, ScreenReading
from rooms.contract.parts import Parts, Progress
from rooms.contract.words import Text, _


def which_pass(state: Reading | ScreenReading) -> tuple[Text | None, str]:
    """Returns the prompt's eyebrow, and the narrator's line."""
    if state.position is None:
        return None, "listen"
    if state.position < len(state.order):
        return _("First time through"), ""
    return _("Second and last time"), "second-time"


def progress(state: Reading | ScreenReading) -> Parts:
    if state.position is None:
        return ()
    of = len(state.order)
    done = state.position % of + 1
    return (Progress(_("%(done)s of %(of)s", done=done, of=of), done, of),)
