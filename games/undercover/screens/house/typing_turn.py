"""The screen for a turn at typing a clue, and the form that a lone typist gets too."""

from games.undercover import moves
from games.undercover.rules.house import typed_clues
from games.undercover.screens import rounds
from games.undercover.screens.line_up import in_speaking_order
from games.undercover.screens.vote import switch_way
from games.undercover.state import Format, State, Story, Typing
from rooms.contract.parts import Parts, Prompt, Screen, Tap, TextBox
from rooms.contract.table import People, Viewer
from rooms.contract.words import Text, _, ngettext


def screen(state: Typing, viewer: Viewer, people: People) -> Screen:
    story, name, mine = state.story, people[state.typist], state.typist == viewer.me
    prompt = Prompt(
        _("Type your clue") if mine else _("%(name)s is typing", name=name),
        _latest(story, people) or rounds.opening_hint(story, people),
        rounds.eyebrow(story, with_format=True),
        why=rounds.WHY_CLUES if len(story.rounds) == 1 and not story.rounds[-1].clues else None,
        cue="type" if story.rounds[-1].clues else "turn",
        my_turn=mine,
    )
    tools = (
        Tap(_("Skip this turn"), moves.PassClue()),
        rounds.skip_the_clues(story),
        *switch_way(story, viewer),
    )
    board = (in_speaking_order(story, state.typist, viewer, people),)
    return rounds.with_the_format(Screen(prompt, board, tools=tools), story, viewer)


def add_form(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    """Puts the form at the top of the typist's phone, where a keyboard won't cover it."""
    seat = typed_clues.typist(state)
    if seat is None or seat not in viewer.seats or viewer.me not in (seat, None):
        return shown
    name, most = people[seat], typed_clues.LONGEST_CLUE
    if state.story.rounds[-1].format is Format.CHARADES:
        label = _("%(name)s’s clue, in up to three emoji", name=name)
    else:
        label = ngettext(
            "%(name)s’s clue, in up to %(count)s character",
            "%(name)s’s clue, in up to %(count)s characters",
            most,
            name=name,
        )
    form: Parts = (
        Tap(_("Send my clue"), moves.Clue(), "main", (TextBox("clue", label),)),
        # Translators: A button: give no clue this turn.
        Tap(_("Pass"), moves.PassClue()),
    )
    at = rounds.after_the_format(shown.board)
    return shown._replace(board=(*shown.board[:at], *form, *shown.board[at:]))


def _latest(story: Story, people: People) -> Text | None:
    """Repeats the latest clue in the headline, which screen readers announce."""
    if not (clues := story.rounds[-1].clues):
        return None
    clue, name = clues[-1], people[clues[-1].seat]
    if clue.hidden:
        return _("The host hid %(name)s’s clue.", name=name)
    if not clue.text:
        return _("%(name)s passed.", name=name)
    return _("%(name)s typed “%(clue)s”.", name=name, clue=clue.text)
