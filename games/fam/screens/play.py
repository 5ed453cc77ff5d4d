"""The screens for guessing, answering and gathering."""

from collections.abc import Mapping
from functools import cache

from games.fam import moves
from games.fam.families import Families
from games.fam.rules.endgame import ENDGAME_SECONDS
from games.fam.rules.timers import GATHER_SECONDS
from games.fam.screens import houses, news
from games.fam.screens.house_rules import typed_guesses
from games.fam.screens.parts import all_families, own_families, reminders, successions
from games.fam.screens.scenes import Dusk
from games.fam.state import Answered, Asking, Cast, Gathering, Guessing, Play
from rooms.contract.parts import Group, Label, Look, Part, Parts, Screen, Sheet, Tap, confirm
from rooms.contract.sharing import shared
from rooms.contract.table import People, Seat, Viewer
from rooms.contract.words import _, ngettext

_CANCEL = Tap(_("Cancel the guess"), moves.CancelGuess())


def play(state: Play, viewer: Viewer, people: People) -> Screen:
    sky = (Dusk(narrated=state.stretch == 1),) if state.endgame else ()
    if viewer.me is None:
        notes, street = successions(state.cast, viewer, people), houses.in_play(state, people)
        board = (*sky, *notes, street, *reminders(state.cast, viewer))
    else:
        board = sky + _own_boards(state.cast, state.families, people)[viewer.me]
    shown = Screen(
        news.prompt(state, viewer, people),
        board,
        _taps(state, viewer, people),
        _tools(state, viewer, people) if viewer.is_host else (),
        news.moment(state, viewer, people),
    )
    if state.cast.house_rules.typed_guesses:
        return typed_guesses.add_to(shown, state, viewer, people)
    return shown


@shared
def _own_boards(cast: Cast, families: Families, people: People) -> Mapping[Seat, Parts]:
    """Returns what each player's phone shows: their Family, their identity and the rest."""
    own, everyone = own_families(families, people), all_families(families, people)
    return {
        seat: (
            *successions(cast, Viewer(seat), people),
            own[seat],
            *reminders(cast, Viewer(seat)),
            everyone,
        )
        for seat in families.seats
    }


def _taps(state: Play, viewer: Viewer, people: People) -> Parts:
    taps: Parts = ()
    match state.turn:
        case Guessing() as turn:
            if viewer.seats and not state.timer.automatic:
                taps += (_manual_timer(turn),)
            if turn.guesser in viewer.seats:
                taps += (_make_guess(state, _("Make guess"), "main", people),)
        case Asking() as turn:
            if turn.guesser in viewer.seats:
                taps += (_cancel(state),)
            if turn.asked in viewer.seats and not turn.typing:
                taps += (_answers(state),)
    return taps


def _tools(state: Play, viewer: Viewer, people: People) -> Parts:
    tools: Parts = ()
    match state.turn:
        case Guessing() as turn:
            if turn.guesser not in viewer.seats:
                label = _("Guess for %(name)s", name=people[turn.guesser])
                tools += (_make_guess(state, label, "quiet", people),)
            if not state.timer.automatic:
                tools += (Tap(_("Pass the turn"), moves.PassTurn()),)
        case Asking() as turn:
            if turn.asked not in viewer.seats and not turn.typing:
                name = people[turn.asked]
                label, title = (
                    _("Answer for %(name)s", name=name),
                    _("What did %(name)s say?", name=name),
                )
                tools += (Sheet(label, title, (_answers(state),)),)
            if turn.guesser not in viewer.seats:
                tools += (_cancel(state),)
        case Gathering():
            more = ngettext(
                "%(count)s more second", "%(count)s more seconds", GATHER_SECONDS * state.stretch
            )
            tools += (
                Tap(_("Skip gather time"), moves.SkipGather()),
                Tap(more, moves.ExtendGather()),
            )
    if state.answered:
        tools += (_undo(state.answered, people),)
    if state.endgame is None:
        tools += (_start_endgame(ENDGAME_SECONDS * state.stretch // 60),)
    return tools


@cache
def _start_endgame(minutes: int) -> Sheet:
    label = ngettext("%(count)s-minute endgame", "%(count)s-minute endgame", minutes)
    question = ngettext(
        "Put %(count)s minute on the clock? At zero, the largest Family wins.",
        "Put %(count)s minutes on the clock? At zero, the largest Family wins.",
        minutes,
    )
    return confirm(label, question, _("Start it"), moves.StartEndgame())


def _cancel(state: Play) -> Part:
    if not state.endgame_is_up:
        return _CANCEL
    question = _("Time is up, so cancelling this guess ends the game. Are you sure?")
    return confirm(_CANCEL.label, question, _("Yes, end the game"), moves.CancelGuess())


@shared
def _undo(answered: Answered, people: People) -> Sheet:
    # Translators: `answer` is a whole sentence.
    question = _(
        "%(answer)s Undo that, and go back to %(asked)s’s answer?",
        answer=news.told(answered, people),
        asked=people[answered.asking.asked],
    )
    return confirm(_("Undo last answer"), question, _("Yes, undo it"), moves.UndoAnswer())


def _make_guess(state: Play, label: Label, look: Look, people: People) -> Sheet:
    # A sheet's id comes from its title, so naming the guesser closes it when the turn changes.
    title = _("Whose identity will you guess, %(name)s?", name=people[state.turn.guesser])
    return Sheet(label, title, (_rivals(state, people),), look)


@shared
def _rivals(state: Play, people: People) -> Group:
    asks = _asks(people)
    return Group(tuple(asks[head] for head in state.rivals_of(state.turn.guesser)), "grid")


@shared
def _asks(people: People) -> Mapping[Seat, Tap]:
    return {seat: Tap(person, moves.Ask(seat)) for seat, person in people.items()}


def _answers(state: Play) -> Group:
    return _answer_buttons(state.answer_ends_game(False), state.answer_ends_game(True))


@cache
def _answer_buttons(no_ends_game: bool, yes_ends_game: bool) -> Group:
    def answer(label: Label, correct: bool, look: Look) -> Part:
        if not (yes_ends_game if correct else no_ends_game):
            return Tap(label, moves.Answer(correct), look)
        question = _("“%(answer)s” ends the game. Are you sure?", answer=label)
        return confirm(label, question, _("Yes, end the game"), moves.Answer(correct), look)

    return Group((answer(_("Incorrect"), False, "no"), answer(_("Correct"), True, "yes")))


def _manual_timer(turn: Guessing) -> Group:
    start = Tap(_("Start Timer"), moves.KeepTime("start"))
    pause = Tap(_("Pause Timer"), moves.KeepTime("pause"))
    reset = Tap(_("Reset Timer"), moves.KeepTime("reset"))
    return Group((start if turn.clock.deadline is None else pause, reset))
