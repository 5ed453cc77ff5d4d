"""The words shown during play: who does what now, what just happened, and the flashes."""

from dataclasses import replace

from games.fam.screens.scenes import Porch, Signboard
from games.fam.state import Answered, Asking, Gathering, Guessing, Play, Stage
from rooms.contract.parts import Moment, Music, Prompt
from rooms.contract.sharing import shared
from rooms.contract.table import People, Person, Viewer
from rooms.contract.words import Text, _, ngettext

STAGES = {
    Stage.DOWN_TO_TWO: ("down-to-two", _("Down to two")),
    Stage.SUDDEN_DEATH: ("sudden-death", _("Sudden death")),
}
# Both answers start with this sound, and a headline that has it waits for the door (motion.css).
_SUSPENSE = "knock"


def prompt(state: Play, viewer: Viewer, people: People) -> Prompt:
    turn, public = state.turn, _public_prompt(state, people)
    match turn:
        case Guessing(time_is_up=False) if turn.guesser == viewer.me:
            return replace(public, title=_("Your turn"), my_turn=True)
        case Asking() if turn.guesser == viewer.me:
            title = _("Say who %(name)s is", name=people[turn.asked])
            return Prompt(title, _("Out loud. They’ll answer."), public.eyebrow)
        case Asking() if turn.asked == viewer.me:
            title = _("Is %(name)s right?", name=people[turn.guesser])
            hint = _("Listen to their guess, and answer on your honour.")
            return Prompt(title, hint, public.eyebrow, my_turn=True)
    return public


@shared
def _public_prompt(state: Play, people: People) -> Prompt:
    turn, eyebrow, guesser = state.turn, _eyebrow(state), people[state.turn.guesser]
    music: Music = "tense" if state.stage is Stage.SUDDEN_DEATH else "theme"
    match turn:
        case Guessing(time_is_up=True):
            hint = _("It’s still their turn until they guess, or the host passes it on.")
            title = _("Time’s up, %(name)s!", name=guesser)
            return Prompt(title, hint, eyebrow, cue="buzzer", line="times-up", music=music)
        case Guessing():
            title = _("%(name)s, make a guess", name=guesser)
            why = _("Guess right to adopt their whole Family. Guess wrong and the turn is theirs.")
            tip, hint = why if state.turns < 3 else None, _latest(state, people)
            line = _turn_line(state)
            cue = "turn" if line else _SUSPENSE
            return Prompt(title, hint, eyebrow, tip, cue, line=line, music=music)
        case Asking():
            title = _("%(guesser)s asks %(asked)s", guesser=guesser, asked=people[turn.asked])
            line = "last-answer" if state.endgame_is_up else "asked"
            return Prompt(title, _("Waiting for the answer."), eyebrow, line=line, music=music)
        case Gathering():
            title = _("Go and sit with your Family")
            why = _("Once adopted you stop guessing, but can whisper reminders to your Head.")
            if len(state.families.adoptions) > 1:
                return Prompt(title, _latest(state, people), eyebrow, cue=_SUSPENSE)
            return Prompt(title, _latest(state, people), eyebrow, why, _SUSPENSE, line="gather")


def _turn_line(state: Play) -> str:
    """Returns what the narrator says as a turn starts: nothing, if a moment has just said it."""
    if state.passed_from is not None:
        return "turn" if state.passed_early else "out-of-time"
    after_gathering = state.answered and state.answered.correct and state.timer.automatic
    return "turn" if after_gathering or not state.answered else ""


def moment(state: Play, viewer: Viewer, people: People) -> Moment | None:
    """Returns the flash for this viewer.

    An answer flashes on the guesser's phone and on the TV. A new stage flashes on every screen.
    """
    answered = state.answered
    fresh = answered is not None and state.passed_from is None
    if answered and fresh and answered.asking.guesser in viewer.seats:
        return _flash(answered, people)
    if state.stage is not Stage.OPEN and state.misses in (0, 2):
        return _new_stage(state, people)
    if answered and fresh and viewer.on_tv:
        return _on_the_street(answered, people)
    return None


@shared
def _new_stage(state: Play, people: People) -> Moment:
    key, title = STAGES[state.stage]
    detail = _("The first right guess wins.")
    if state.stage is Stage.DOWN_TO_TWO:
        seconds = state.timer.seconds * state.stretch
        detail = ngettext(
            "One attempt each, %(count)s second.", "One attempt each, %(count)s seconds.", seconds
        )
    sign = Signboard(title, detail, tuple(people[head] for head in state.families.heads))
    return Moment(key, "", title, detail, cue="drum", line=key, scene=sign)


@shared
def _on_the_street(answered: Answered, people: People) -> Moment:
    key, detail = f"answer-{answered.number}", told(answered, people)
    guesser, asked = people[answered.asking.guesser], people[answered.asking.asked]
    if answered.correct:
        porch = Porch(_("Correct!"), detail, guesser, asked, _adopted(answered, people))
        return Moment(key, "✓", porch.title, detail, "yes", _SUSPENSE, scene=porch)
    porch = Porch(_("Incorrect"), detail, guesser, asked)
    return Moment(key, "✗", porch.title, detail, "no", _SUSPENSE, scene=porch)


@shared
def _flash(answered: Answered, people: People) -> Moment:
    key = f"answer-{answered.number}"
    if not answered.correct:
        detail = _("The turn goes to %(name)s.", name=people[answered.asking.asked])
        return Moment(key, "✗", _("Incorrect"), detail, "no", "no", "incorrect")
    names = _adopted(answered, people)
    detail = ngettext(
        "%(names)s joins your Family.", "%(names)s join your Family.", len(names), names=names
    )
    return Moment(key, "✓", _("Correct!"), detail, "yes", "yes", "correct")


def _eyebrow(state: Play) -> Text:
    if state.endgame_is_up:
        return _("Time’s up, but this guess counts")
    if state.stage is not Stage.OPEN:
        _key, title = STAGES[state.stage]
        return title
    return ngettext(
        "%(count)s Head of Household left",
        "%(count)s Heads of Household left",
        len(state.families.heads),
    )


def _latest(state: Play, people: People) -> Text:
    if state.passed_from is not None and state.passed_early:
        return _("The host passed %(name)s’s turn on.", name=people[state.passed_from])
    if state.passed_from is not None:
        return _("%(name)s ran out of time.", name=people[state.passed_from])
    if state.answered:
        return told(state.answered, people)
    return _("Choose a Head, then say who you think they are.")


@shared
def told(answered: Answered, people: People) -> Text:
    """Says what an answer did."""
    guesser, asked = people[answered.asking.guesser], people[answered.asking.asked]
    if not answered.correct:
        return _("%(guesser)s was wrong about %(asked)s.", guesser=guesser, asked=asked)
    names = _adopted(answered, people)
    if len(names) > 3:
        return _("%(guesser)s adopted %(asked)s’s whole Family.", guesser=guesser, asked=asked)
    return _("%(guesser)s adopted %(names)s.", guesser=guesser, names=names)


def _adopted(answered: Answered, people: People) -> tuple[Person, ...]:
    return tuple(people[seat] for seat in answered.families.members(answered.asking.asked))
