"""The screens for the count of three, the vote and its result."""

from games.undercover import moves
from games.undercover.rules.house import ghosts
from games.undercover.screens import rounds
from games.undercover.screens.cork_board import cork_board
from games.undercover.screens.line_up import under_suspicion
from games.undercover.screens.parts import Banner, Desk, Pile, Votes
from games.undercover.state import Ballot, Pointing, Signal, Story, Tally, Voting, Way
from rooms.contract.parts import (
    Checks,
    Group,
    Label,
    Look,
    Music,
    Part,
    Parts,
    Progress,
    Prompt,
    Screen,
    Sheet,
    Tap,
    confirm,
)
from rooms.contract.sharing import shared
from rooms.contract.table import People, Person, Seat, Viewer
from rooms.contract.words import Text, _

WHY_VOTE = _("Whoever has most votes is out. Who didn’t seem to know the word?")
_ON_PHONES = _("Voting on phones. No discussing!")


def signal(state: Signal, viewer: Viewer, people: People) -> Screen:
    pointing = state.story.way is Way.POINT
    title = _("Get ready to point") if pointing else _("Get ready to vote")
    eyebrow = _eyebrow(state, people)
    return Screen(Prompt(title, _("No discussing!"), eyebrow, line="count", music=_music(state)))


def pointing(state: Pointing, viewer: Viewer, people: People) -> Screen:
    suspects = tuple(people[seat] for seat in state.suspects)
    hint = _("Tap whoever has most votes.") if viewer.is_host else _("All at once. No discussing!")
    title, eyebrow = _("Point at your suspect!"), _eyebrow(state, people)
    prompt = Prompt(title, hint, eyebrow, WHY_VOTE, "buzzer", line="point", music=_music(state))
    if not viewer.is_host:
        return Screen(prompt, (under_suspicion(state.story, state.suspects, viewer, people),))
    who = Checks("between", _("Who tied?"), tuple((p.seat, p) for p in suspects))
    settle = _("Draw one of them") if state.tied else _("Vote again")
    tie = Sheet(
        _("It’s a tie"), _("It’s a tie"), (Tap(settle, moves.Tie(state.tied), "main", (who,)),)
    )
    names = Group(tuple(_vote_out(person, person) for person in suspects), "grid")
    return Screen(prompt, (names,), (tie,), _tools(state, viewer))


def voting(state: Voting, viewer: Viewer, people: People) -> Screen:
    voters = ghosts.voters(state.story)
    done, of = len(state.votes), len(voters)
    progress = Progress(_("%(done)s of %(of)s have voted", done=done, of=of), done, of)
    tools = _tools(state, viewer)
    if state.votes:
        question = _("Close the vote and show it? The rest won’t get a say.")
        tools += (confirm(_("Close the vote"), question, _("Close it"), moves.CloseVote()),)
    eyebrow = _eyebrow(state, people)
    if viewer.me is None or viewer.me not in voters:
        prompt = Prompt(
            _("Who is Undercover?"),
            _("Voting in secret. No discussing!") if viewer.apart else _ON_PHONES,
            eyebrow,
            WHY_VOTE,
            "turn",
            line="" if viewer.apart else "vote",
            music=_music(state),
        )
        picture: Part = Desk()
        if viewer.on_tv:
            picture = under_suspicion(state.story, state.suspects, viewer, people)
        return Screen(prompt, (picture, progress), tools=tools)

    chosen = state.votes.get(viewer.me)
    names = tuple(
        Tap(people[seat], moves.Vote(seat), "chosen" if seat == chosen else "quiet")
        for seat in state.suspects
        if seat != viewer.me
    )
    if chosen is None:
        prompt = Prompt(
            _("Who is Undercover?"), _("Tap one. No discussing!"), eyebrow, WHY_VOTE, my_turn=True
        )
    else:
        prompt = Prompt(
            _("Your vote is in"), _("You can change it until the last one is."), eyebrow
        )
    return Screen(prompt, (Group(names, "grid"), progress), tools=tools)


def tally(state: Tally, viewer: Viewer, people: People) -> Screen:
    leaders = tuple(people[seat] for seat in state.leaders)
    eyebrow = None
    taps: Parts
    if state.out is None:
        hint = _("Everyone votes again, between those who are level.")
        prompt = Prompt(_("It’s a tie"), hint, eyebrow, cue="drum", line="tie", music="tense")
        taps = (Tap(_("Vote again"), moves.VoteAgain(), "main"),)
    else:
        out = people[state.out]
        title = _("%(name)s has most votes", name=out)
        if len(leaders) > 1:
            eyebrow, title = _("Tied twice"), _("The draw picks %(name)s", name=out)
        hint = _("The host ends the round.")
        taps = (_vote_out(_("%(name)s is out", name=out), out, "main"),)
        if state.clock:
            hint = _("Out when the clock runs down, unless the host stops it.")
            taps = (Tap(_("Stop the clock"), moves.StopClock()), *taps)
        line = "drawn" if len(leaders) > 1 else ""
        prompt = Prompt(title, hint, eyebrow, cue="drum", line=line, music="tense")
    count: Part
    if viewer.on_tv:
        count = cork_board(ghosts.voters(state.story), state.votes, _accused(state), people)
    else:
        count = _piles(state, people)
    return Screen(
        Banner.of(prompt, _("The votes are in…")), (count,), taps if viewer.is_host else ()
    )


def switch_way(story: Story, viewer: Viewer) -> Parts:
    if story.way is Way.POINT:
        return (Tap(_("Vote on phones"), moves.SwitchWay(Way.ON_PHONES)),)
    return () if viewer.apart else (Tap(_("Vote by pointing"), moves.SwitchWay(Way.POINT)),)


@shared
def _piles(state: Tally, people: People) -> Votes:
    piles = [
        Pile(
            people[suspect],
            tuple(people[by] for by in state.story.roles if state.votes.get(by) == suspect),
            leads=suspect in _accused(state),
        )
        for suspect in state.story.roles
        if suspect in state.leaders or suspect in state.votes.values()
    ]
    return Votes(tuple(sorted(piles, key=lambda pile: -len(pile.voters))))


def _accused(state: Tally) -> tuple[Seat, ...]:
    return state.leaders if state.out is None else (state.out,)


def _music(ballot: Ballot) -> Music:
    return "tense" if ballot.tied else "theme"


def _vote_out(label: Label, person: Person, look: Look = "quiet") -> Sheet:
    question = _("Is %(name)s out? This can’t be undone.", name=person)
    return confirm(label, question, _("Yes, out"), moves.VoteOut(person.seat), look)


def _eyebrow(ballot: Ballot, people: People) -> Text:
    if ballot.tied:
        return _("Second vote, between %(names)s", names=tuple(people[s] for s in ballot.tied))
    return rounds.eyebrow(ballot.story)


def _tools(ballot: Ballot, viewer: Viewer) -> Parts:
    back = () if ballot.tied else (Tap(_("Back to the clues"), moves.BackToClues()),)
    return (*back, *switch_way(ballot.story, viewer))
