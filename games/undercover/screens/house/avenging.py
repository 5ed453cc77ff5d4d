"""The screen on which the Avenger chooses whom to take along."""

from games.undercover import moves
from games.undercover.screens import scenes
from games.undercover.screens.cards import out_so_far
from games.undercover.screens.line_up import under_suspicion
from games.undercover.state import Avenging
from rooms.contract.parts import Group, Parts, Prompt, Screen, Sheet, confirm
from rooms.contract.table import People, Person, Viewer
from rooms.contract.words import _


def screen(state: Avenging, viewer: Viewer, people: People) -> Screen:
    story, name = state.story, people[state.avenger]
    moment = scenes.avenger(name, story)
    # Translators: “They” is the Avenger.
    hint = _("They take one player along.")
    prompt = Prompt(_("%(name)s is the Avenger!", name=name), hint, music="tense")
    question = _("Go on without a choice from %(name)s?", name=name)
    tools: Parts = (confirm(_("Record a forfeit"), question, _("Take nobody"), moves.Forfeit()),)
    if state.avenger in viewer.seats:
        if state.avenger == viewer.me:
            hint = _("You’re out, and you’re the Avenger.")
            prompt = Prompt(_("Take someone along"), hint, my_turn=True, music="tense")
        return Screen(prompt, (_victims(state, people),), tools=tools, moment=moment)
    if viewer.is_host:
        question = _("Whom does %(name)s take along?", name=name)
        tools = (Sheet(_("Tap their choice"), question, (_victims(state, people),)), *tools)
    board: Parts = (under_suspicion(story, story.living, viewer, people),)
    if not viewer.on_tv:
        board += out_so_far(story, people)
    return Screen(prompt, board, tools=tools, moment=moment)


def _victims(state: Avenging, people: People) -> Group:
    return Group(tuple(_take(people[seat]) for seat in state.story.living), "grid")


def _take(person: Person) -> Sheet:
    question = _("Take %(name)s along? This can’t be undone.", name=person)
    return confirm(person, question, _("Yes, out"), moves.TakeAlong(person.seat))
