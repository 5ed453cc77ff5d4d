"""Adds to a turn's screen the form for typing a guess, and then the guess itself."""

from dataclasses import dataclass, replace

from games.fam import moves
from games.fam.rules.house_rules.typed_guesses import LONGEST_GUESS
from games.fam.state import Asking, Guessing, Play
from rooms.contract.parts import Group, HouseRule, Part, Prompt, Screen, Sheet, Tap, TextBox
from rooms.contract.table import People, Person, Viewer
from rooms.contract.words import _, ngettext

RULE = HouseRule(_("Typed guesses"), _("Choose a Head, then type your guess for all to see."))
_HIDE = Tap(_("Hide the guess"), moves.HideGuess())


@dataclass(frozen=True, slots=True)
class SpeechBubble(Part):
    template = "fam/house_rules/speech_bubble.html"
    guesser: Person
    asked: Person
    guess: str


def add_to(shown: Screen, state: Play, viewer: Viewer, people: People) -> Screen:
    turn = state.turn
    if isinstance(turn, Guessing) and state.answered is None and state.passed_from is None:
        hint = shown.prompt.hint if turn.time_is_up else RULE.text
        return shown._replace(prompt=replace(shown.prompt, hint=hint))
    if not isinstance(turn, Asking):
        return shown
    shown = shown._replace(prompt=_prompt(shown.prompt, turn, viewer, people))
    if turn.typing:
        return _with_form(shown, turn, viewer, people)
    if turn.guess is None:
        return shown
    # A pause takes groups off the board, so a rude guess isn't left up while nothing can hide it.
    bubble = Group((SpeechBubble(people[turn.guesser], people[turn.asked], turn.guess),))
    return shown._replace(board=(bubble, *shown.board), tools=(_HIDE, *shown.tools))


def _prompt(spoken: Prompt, turn: Asking, viewer: Viewer, people: People) -> Prompt:
    guesser, asked = people[turn.guesser], people[turn.asked]
    title = _("%(guesser)s asks %(asked)s", guesser=guesser, asked=asked)
    # The narrator's usual line asks for the guess to be said.
    prompt = replace(spoken, title=title, line="" if spoken.line == "asked" else spoken.line)
    if turn.typing and turn.guesser == viewer.me:
        title, hint = _("Type who %(name)s is", name=asked), _("Every screen will show it.")
        return replace(prompt, title=title, hint=hint)
    if turn.typing:
        return replace(prompt, hint=_("%(name)s is typing…", name=guesser), my_turn=False)
    hint = _("Waiting for the answer.")
    if turn.guess is None:
        hint = _("The guess is no longer shown, but still needs its answer.")
    elif turn.asked == viewer.me:
        hint = _("Answer on your honour. Spelling doesn’t matter.")
    return replace(prompt, title=spoken.title if turn.asked == viewer.me else title, hint=hint)


def _with_form(shown: Screen, turn: Asking, viewer: Viewer, people: People) -> Screen:
    label = ngettext(
        "Who is %(name)s? Up to %(count)s character.",
        "Who is %(name)s? Up to %(count)s characters.",
        LONGEST_GUESS,
        name=people[turn.asked],
    )
    form = Tap(_("Ask"), moves.TypeGuess(), "main", (TextBox("guess", label),))
    if turn.guesser in viewer.seats:
        return shown._replace(board=(form, *shown.board))
    name = people[turn.guesser]
    sheet = Sheet(
        _("Type for %(name)s", name=name), _("What is %(name)s’s guess?", name=name), (form,)
    )
    return shown._replace(tools=(sheet, *shown.tools))
