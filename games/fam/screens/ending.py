"""The screens for the tie-break, the winner and the reveal of who everybody was."""

from collections.abc import Mapping

from games.fam import moves
from games.fam.rules import can_flag
from games.fam.screens.house_rules import red_herrings
from games.fam.screens.houses import houses, mansions
from games.fam.screens.parts import reminders, street, successions
from games.fam.screens.scenes import Confetti, Dusk, Signboard
from games.fam.state import DecidedBy, Finished, TieBreak
from rooms.contract.parts import (
    Badge,
    Group,
    Lineup,
    Moment,
    Note,
    Parts,
    Progress,
    Prompt,
    Screen,
    Sheet,
    Tap,
    TextBox,
    confirm,
)
from rooms.contract.sharing import shared
from rooms.contract.table import People, Seat, Viewer
from rooms.contract.words import Text, _, ngettext

REASONS = {
    DecidedBy.LAST_HEAD: _("The last Head of Household standing."),
    DecidedBy.SIZE: _("The largest Family when time ran out."),
    DecidedBy.TOTAL_AGE: _("Level on size, but their ages add up to most."),
    DecidedBy.YOUNGEST: _("Level on size and ages, but they have the youngest member."),
    DecidedBy.SHARED: _("Nothing could separate them."),
}
LINES = {
    DecidedBy.LAST_HEAD: "winner",
    DecidedBy.SIZE: "winner-size",
    DecidedBy.TOTAL_AGE: "winner-ages",
    DecidedBy.YOUNGEST: "winner-ages",
    DecidedBy.SHARED: "winner-shared",
}
_MOST_NAMED = 3  # Any more winners would fill a TV, and each wears a crown anyway.
_FLAG = Tap(_("Flag my card as a dud"), moves.FlagDud())


def tie_break(state: TieBreak, viewer: Viewer, people: People) -> Screen:
    of = len(state.asked)
    done = of - len(state.missing)
    progress = Progress(_("%(done)s of %(of)s have answered", done=done, of=of), done, of)
    eyebrow = _("Time’s up")
    sign = Signboard(eyebrow, _("It’s a tie on size."), tuple(people[head] for head in state.tied))
    moment = Moment("tie", "", sign.title, sign.detail, cue="buzzer", line="tie-break", scene=sign)
    tools = _tie_tools(state, viewer, people)
    if viewer.me is not None and viewer.me in state.missing:
        hint = _("It settles the tie. Nobody sees it, and it isn’t kept.")
        prompt = Prompt(_("How old are you?"), hint, eyebrow, my_turn=True)
        form = _age(viewer.me, _("Your age"), viewer)
        return Screen(
            prompt, (Dusk(narrated=False), *reminders(state.cast, viewer), form), (), tools, moment
        )
    hint = _("The tied Families give their ages in private. The highest total wins.")
    if viewer.me is None:
        families = houses(state.families, people, state.tied)
    else:
        families = street(state.families, people, state.tied)
    board = (Dusk(narrated=False), progress, families, *reminders(state.cast, viewer))
    prompt = Prompt(_("A tie! Ages decide"), hint, eyebrow, music="tense")
    return Screen(prompt, board, (), tools, moment)


def _tie_tools(state: TieBreak, viewer: Viewer, people: People) -> Parts:
    ages = tuple(
        Sheet(
            people[seat],
            _("How old is %(name)s?", name=people[seat]),
            (_age(seat, _("Their age"), viewer),),
        )
        for seat in state.missing
        if seat != viewer.me
    )
    question = _("Let the tied Families share the win? This ends the game.")
    share = confirm(_("Call a shared win"), question, _("Share the win"), moves.ShareWin())
    enter = Sheet(_("Enter someone’s age"), _("Whose age?"), (Group(ages, "grid"),))
    return (enter, share) if ages else (share,)


def _age(seat: Seat, label: Text, viewer: Viewer) -> Tap:
    age = TextBox("age", label, numeric=True, masked=viewer.on_tv)
    return Tap(_("Send"), moves.GiveAge(seat), "main", (age,))


def finished(state: Finished, viewer: Viewer, people: People) -> Screen:
    won = viewer.me is not None and state.families.head_of(viewer.me) in state.winners
    title, reason = winners(state.winners, people), REASONS[state.decided_by]
    board = _on_the_tv(state, people) if viewer.on_tv else _on_a_phone(state, people)
    board += red_herrings.reveal(red_herrings.shown(state.cast))
    if viewer.me is not None and can_flag(state, viewer.me):
        board += (_FLAG,)
    elif viewer.me in state.flagged:
        board += (Note(_("Flagged as a dud.")),)
    prompt = Prompt(title, reason, _("You won!") if won else _("Game over"), line="masks-off")
    # The guess that ends the game flashes green, like any other right guess.
    green = state.decided_by is DecidedBy.LAST_HEAD and state.winners[0] in viewer.seats
    scene = Confetti() if viewer.on_tv else None
    line = LINES[state.decided_by]
    moment = Moment("end", "", title, reason, "yes" if green else "gold", "win", line, scene)
    return Screen(prompt, board, moment=moment)


def _on_the_tv(state: Finished, people: People) -> Parts:
    trees = mansions(state.families, people, state.winners, state.cast.revealed)
    changes = _changes(state, people)
    return (Group(changes), trees) if changes else (trees,)


@shared
def _on_a_phone(state: Finished, people: People) -> Parts:
    trees = street(state.families, people, state.winners, state.cast.revealed, masked=True)
    return trees, *_changes(state, people)


def _changes(state: Finished, people: People) -> Parts:
    """Shows who left, and what became of their identities."""
    revealed = state.cast.revealed
    gone = leavers({s: revealed[s] for s in revealed if s not in state.families.seats}, people)
    notes = successions(state.cast, Viewer(), people) + reminders(state.cast, Viewer())
    return (Lineup(gone), *notes) if gone else notes


def leavers(identities: Mapping[Seat, str], people: People) -> tuple[Badge, ...]:
    return tuple(
        Badge(people[seat], _("%(identity)s (left)", identity=identity))
        for seat, identity in identities.items()
    )


@shared
def winners(heads: tuple[Seat, ...], people: People) -> Text:
    if len(heads) > _MOST_NAMED:
        return ngettext(
            "%(count)s Family shares the win!", "%(count)s Families share the win!", len(heads)
        )
    return ngettext(
        "%(names)s’s Family wins!",
        "The Families of %(names)s share the win!",
        len(heads),
        names=tuple(people[head] for head in heads),
    )
