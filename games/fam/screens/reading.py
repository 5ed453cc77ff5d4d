"""The screens for the reading, and for choosing who starts."""

from games.fam import moves
from games.fam.families import Families
from games.fam.rules.reading import PASSES, identity_at
from games.fam.screens import passes
from games.fam.screens.house_rules import red_herrings
from games.fam.screens.houses import houses
from games.fam.screens.parts import ReadAloud, reminders
from games.fam.screens.scenes import Curtains
from games.fam.state import Reading, WhoStarts
from rooms.contract.parts import (
    Badge,
    Group,
    Lineup,
    Prompt,
    Screen,
    Sheet,
    Tap,
)
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def reading(state: Reading, viewer: Viewer, people: People) -> Screen:
    others = tuple(
        Tap(people[seat], moves.NameReader(seat))
        for seat in state.cast.identities
        if seat != state.reader
    )
    tools = (Sheet(_("Change the Reader"), _("Who reads from here on?"), (Group(others, "grid"),)),)
    eyebrow, line = passes.which_pass(state)
    window, progress = Curtains(people[state.reader]), passes.progress(state)
    notes = (*red_herrings.warning(state.cast), *reminders(state.cast, viewer))

    if viewer.me != state.reader:
        prompt = Prompt(
            _("Phones down. Listen to %(name)s", name=people[state.reader]),
            _("You’ll hear every identity twice, and never again."),
            eyebrow,
            why=_("Remembering the list is how you win."),
            line=line,
            music="silence",
        )
        return Screen(prompt, (window, *progress, *notes), (), tools)
    if state.position is None:
        hint = _("Read each name aloud. The list comes round twice, and there’s no way back.")
        prompt = Prompt(_("You’re the Reader"), hint, my_turn=True)
        board = (window, *notes)
        return Screen(prompt, board, (Tap(_("Start reading"), moves.ReadNext(), "main"),), tools)
    name = ReadAloud(identity_at(state, state.position))
    last = state.position == PASSES * len(state.order) - 1
    next = Tap(_("Done") if last else _("Next"), moves.ReadNext(), "main")
    prompt = Prompt(_("Read this aloud"), eyebrow=eyebrow)
    return Screen(prompt, (name, *progress, *notes), (next,), tools)


def who_starts(state: WhoStarts, viewer: Viewer, people: People) -> Screen:
    hint = _("The youngest? The next birthday? The best dad joke? The host taps the name.")
    prompt = Prompt(_("Who starts?"), hint, cue="turn", line="who-starts")
    seats = state.cast.identities
    mine = (*red_herrings.warning(state.cast), *reminders(state.cast, viewer))
    if viewer.on_tv and not viewer.is_host:
        return Screen(prompt, (*mine, houses(Families(tuple(seats)), people, ())))
    if not viewer.is_host:
        return Screen(prompt, (Lineup(tuple(Badge(people[seat]) for seat in seats)), *mine))
    names = Group(tuple(Tap(people[seat], moves.StartWith(seat)) for seat in seats), "grid")
    # Translators: Pick a player at random.
    return Screen(prompt, (names, *mine), (Tap(_("Draw someone"), moves.StartWith(), "main"),))
