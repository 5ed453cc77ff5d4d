"""The screens for looking at the cards and giving clues."""

from games.undercover import moves
from games.undercover.screens import rounds
from games.undercover.screens.cards import card, out_so_far
from games.undercover.screens.line_up import in_speaking_order
from games.undercover.screens.parts import Desk
from games.undercover.screens.vote import switch_way
from games.undercover.state import Acting, Clues, Peeking
from rooms.contract.parts import Parts, Progress, Prompt, Screen, Tap, confirm
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def peeking(state: Peeking, viewer: Viewer, people: People) -> Screen:
    story = state.story
    done, of = len(state.ready), len(story.living)
    ready = Progress(_("%(done)s of %(of)s are ready", done=done, of=of), done, of)
    question = _("Start before everyone is ready? They can still look at their cards.")
    tools = (confirm(_("Start anyway"), question, _("Start"), moves.StartAnyway()),)
    why = _("Most of you share a word. A Decoy’s is a little different. An Undercover has none.")
    if viewer.me is None or viewer.me not in story.living:
        hint = _("Keep it to yourself.")
        prompt = Prompt(_("Look at your secret"), hint, why=why, cue="deal", line="look")
        return Screen(prompt, (Desk(), ready, *out_so_far(story, people)), tools=tools)
    board = (*card(story, viewer, people), ready, *out_so_far(story, people))
    if viewer.me in state.ready:
        return Screen(
            Prompt(_("You’re ready"), _("Waiting for the others."), why=why), board, tools=tools
        )
    hint = _("Shield your screen, then press and hold.")
    if viewer.apart:
        hint = _("Press and hold. Don’t share your screen!")
    prompt = Prompt(_("Your secret"), hint, why=_("Not everyone has the same card."), my_turn=True)
    got_it = Tap(_("Got it"), moves.GotIt(), "main", needs_a_look=True)
    return Screen(prompt, board, (got_it,), tools)


def clues(state: Clues, viewer: Viewer, people: People) -> Screen:
    story = state.story
    starter = story.speaking_order[0]
    mine = starter == viewer.me
    prompt = Prompt(
        _("You start") if mine else _("%(name)s starts", name=people[starter]),
        rounds.opening_hint(story, people),
        rounds.eyebrow(story, with_format=True),
        why=rounds.WHY_CLUES if len(story.rounds) == 1 else None,
        cue="turn",
        my_turn=mine,
        line=story.rounds[-1].format.replace("_", "-"),
        music="silence",
    )
    taps: Parts = ()
    tools = switch_way(story, viewer)
    if state.awaits_charades:
        if viewer.speaks_for(starter):
            taps = (Tap(_("Start Charades"), moves.StartCharades(), "main"),)
        tools += (rounds.skip_the_clues(story),)
    elif viewer.is_host:
        taps = (rounds.end_the_clues(story),)
    if state.acted:
        hint, line = _("The host calls the vote."), "clues-done"
        if story.house.discussion:
            hint, line = _("The host starts the talk."), ""
        prompt = Prompt(_("That’s all the clues"), hint, prompt.eyebrow, line=line)
    order = in_speaking_order(story, None if state.acted else starter, viewer, people)
    return rounds.with_the_format(Screen(prompt, (order,), taps, tools), story, viewer)


def acting(state: Acting, viewer: Viewer, people: People) -> Screen:
    name, mine = people[state.actor], state.actor == viewer.me
    if state.warming_up:
        title = _("You’re next") if mine else _("%(name)s, get ready", name=name)
    else:
        title = _("Act it out!") if mine else _("%(name)s, act it out!", name=name)
    prompt = Prompt(
        title,
        eyebrow=rounds.eyebrow(state.story),
        why=_("The clock moves on by itself, so nobody needs to tap."),
        cue="" if state.warming_up else "turn",
        my_turn=mine,
        line="get-ready" if state.warming_up else "act",
        music="silence",
    )
    tools = (rounds.skip_the_clues(state.story),)
    order = in_speaking_order(state.story, state.actor, viewer, people)
    return rounds.with_the_format(Screen(prompt, (order,), tools=tools), state.story, viewer)
