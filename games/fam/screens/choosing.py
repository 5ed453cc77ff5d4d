"""The screens for choosing a secret identity."""

from games.fam import moves
from games.fam.rules.choosing import LONGEST_WRITE_IN
from games.fam.screens import house_rules
from games.fam.screens.parts import CardRows
from games.fam.screens.scenes import Cottages, Picture
from games.fam.state import Card, Choosing
from rooms.contract.parts import (
    Group,
    Note,
    Parts,
    Prompt,
    Screen,
    Secret,
    Sheet,
    Tap,
    TextBox,
)
from rooms.contract.table import Viewer
from rooms.contract.words import _, ngettext

_USED_UP = Note(_("This deck is used up, so some names have come round again."))


def choosing(state: Choosing, viewer: Viewer) -> Screen:
    of = len(state.hands)
    done = of - len(state.undecided)
    progress = Cottages(_("%(done)s of %(of)s have locked in", done=done, of=of), done, of)
    eyebrow = None
    if state.challenge:
        eyebrow = _("Category Challenge: %(category)s", category=state.challenge)
    taps: Parts = ()
    if viewer.is_host and not state.everyone_here:
        taps = (Tap(_("Everyone’s here"), moves.EveryoneHere(), "main"),)
    hint = _("The reading starts after the last lock-in.")
    if not state.everyone_here:
        hint = _("The reading starts when all have locked in and the host says everyone’s here.")

    why = _("Pick someone nobody would expect of you.")
    repeats = (_USED_UP,) if state.repeats else ()
    taught = house_rules.taught(state.house_rules)
    if viewer.me is None:
        line = "choose" if state.undecided else "locked-in"
        title = _("Choose your secret identity") if state.undecided else _("All locked in")
        cue = "deal" if state.undecided else ""
        prompt = Prompt(title, hint, eyebrow, why, cue, line=line)
        return Screen(prompt, (*(taught or (Picture("disguises"),)), *repeats, progress), taps)
    hand = state.hands[viewer.me]
    if hand.choice is None:
        prompt = Prompt(
            _("Who will you be?"), _("Pick one. Tell no one."), eyebrow, why, my_turn=True
        )
        return Screen(prompt, (*_card(state, hand.card), *repeats, *taught))
    secret = Secret(
        _("Hold to peek"),
        # Translators: A caption above the player's secret identity.
        _("You are"),
        hand.choice,
        small=bool(taught),
    )
    board = (secret, progress, *taught)
    change = Tap(_("Change my mind"), moves.ChangeMind())
    return Screen(Prompt(_("Locked in"), hint, eyebrow), board, (change, *taps))


def _card(state: Choosing, card: Card) -> Parts:
    wanted = ngettext(
        "Someone everybody here has heard of, in up to %(count)s character",
        "Someone everybody here has heard of, in up to %(count)s characters",
        LONGEST_WRITE_IN,
    )
    if state.challenge:
        wanted = ngettext(
            "Someone well known from “%(category)s”, in up to %(count)s character",
            "Someone well known from “%(category)s”, in up to %(count)s characters",
            LONGEST_WRITE_IN,
            category=state.challenge,
        )
    box = TextBox("identity", wanted)
    write_in = Tap(_("Lock in"), moves.WriteIn(), "main", (box,))
    if not card.rows:
        return (write_in,)
    others: Parts = (Sheet(_("Write my own"), _("Who will you be?"), (write_in,)),)
    if state.spare:
        others += (Tap(_("New card"), moves.NewCard()),)
    rows = CardRows("row", _("Your card"), card.rows)
    return Tap(_("Lock in"), moves.LockIn(), "main", (rows,)), Group(others)
