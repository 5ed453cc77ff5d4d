"""The reading with no Reader, which is the same on every screen."""

from dataclasses import dataclass

from games.fam import moves
from games.fam.rules.reading import identity_at
from games.fam.screens.house_rules import red_herrings
from games.fam.screens.parts import reminders
from games.fam.screens.passes import progress, which_pass
from games.fam.state import ScreenReading
from rooms.contract.parts import Group, HouseRule, Part, Prompt, Screen, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import Text, _

RULE = HouseRule(_("The screen reads"), _("Nobody reads aloud. Watch the list go by, twice."))
_HIDDEN = _("Hidden by the host. Guess it as “the hidden one”.")
_NEXT = Tap(_("Next"), moves.ReadNext())


@dataclass(frozen=True, slots=True)
class Billboard(Part):
    """A hoarding in the street. `position` makes each showing new, even of two equal names."""

    template = "fam/house_rules/billboard.html"
    says: Text | str
    position: int | None = None


def screen(state: ScreenReading, viewer: Viewer) -> Screen:
    notes = (*red_herrings.warning(state.cast), *reminders(state.cast, viewer))
    if state.position is None:
        prompt = Prompt(
            _("Eyes on the screen"),
            _("You’ll see every identity twice, and never again."),
            why=_("Remembering the list is how you win."),
            cue="turn",
            my_turn=viewer.me is not None,
        )
        return Screen(prompt, (Billboard(_("Here comes the list…")), *notes), (), (_NEXT,))
    identity = identity_at(state, state.position)
    billboard = Billboard(_HIDDEN if identity in state.cast.hidden else identity, state.position)
    eyebrow, line = which_pass(state)
    prompt = Prompt(_("Remember this identity"), eyebrow=eyebrow, line=line)
    # A pause takes groups off the board, so it can't be used to study a name.
    return Screen(prompt, (Group((billboard,)), *progress(state), *notes), (), (_NEXT,))
